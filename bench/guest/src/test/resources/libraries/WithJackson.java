import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;

// Binds a polymorphic drawing to JSON and back through getters, setters, creators and records.
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({@JsonSubTypes.Type(value = Circle.class, name = "circle"), @JsonSubTypes.Type(Label.class)})
interface Shape {}

record Circle(double radius, int[] centre) implements Shape {}

static final class Label implements Shape {
    @JsonProperty
    private final String text;

    @JsonCreator
    Label(@JsonProperty("text") String text) {
        this.text = text;
    }
}

public static final class Drawing {
    public UUID id = new UUID(1, 2);
    public Date saved = new Date(1_700_000_000_000L);
    public TimeUnit unit = TimeUnit.DAYS;
    private List<Shape> shapes;

    public List<Shape> getShapes() {
        return shapes;
    }

    public void setShapes(List<Shape> shapes) {
        this.shapes = shapes;
    }

    @JsonIgnore
    public boolean isEmpty() {
        return shapes.isEmpty();
    }
}

void main() throws IOException {
    ObjectMapper mapper = JsonMapper.builder()
            .findAndAddModules()
            .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .build();
    Drawing drawing = new Drawing();
    drawing.setShapes(List.of(new Circle(2.5, new int[] {1, 2}), new Label("☃")));
    File file = File.createTempFile("drawing", ".json");
    mapper.writerWithDefaultPrettyPrinter().writeValue(file, Map.of("first", drawing));
    Map<String, Drawing> read = mapper.readValue(file, new TypeReference<>() {});
    IO.println(mapper.writeValueAsString(read));
    IO.println(mapper.readTree(file).at("/first/shapes/0/radius") + " " + file.length() + " " + file.delete());
    try {
        mapper.readValue("{\"shapes\": [{\"kind\": \"square\"}]}", Drawing.class);
    } catch (JsonProcessingException e) {
        IO.println(e);
    }
}
