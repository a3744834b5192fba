import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.annotations.SerializedName;
import com.google.gson.reflect.TypeToken;

// Binds orders to JSON and back through private fields, records, generics and annotations.
enum State {
    @SerializedName("new")
    OPEN,
    SHIPPED
}

record Line(String item, int count, BigDecimal price) {}

static final class Order {
    private final long orderNumber;
    private final State state;

    @SerializedName(value = "lines", alternate = "items")
    private final List<Line> content;

    private final Map<String, double[]> sizes = new TreeMap<>(Map.of("box", new double[] {1.5, 2}));
    private final Date placed = new Date(86_400_000L * 20_000);
    private transient int cached = 7;

    Order(long orderNumber, State state, List<Line> content) {
        this.orderNumber = orderNumber;
        this.state = state;
        this.content = content;
    }
}

void main() throws IOException {
    Gson gson = new GsonBuilder()
            .setPrettyPrinting()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .create();
    List<Order> orders = List.of(
            new Order(1, State.OPEN, List.of(new Line("thé <green>", 2, new BigDecimal("3.10")))),
            new Order(1L << 40, State.SHIPPED, List.of()));
    Path file = Files.createTempFile("orders", ".json");
    try (Writer out = Files.newBufferedWriter(file)) {
        gson.toJson(orders, out);
    }
    IO.println(Files.readString(file));
    try (Reader in = new FileReader(file.toFile())) {
        for (Order order : gson.fromJson(in, new TypeToken<List<Order>>() {})) {
            IO.println(order.orderNumber + " " + order.state + " " + order.content + order.placed + order.cached);
        }
    }
    Files.delete(file);
    IO.println(JsonParser.parseString("{a: [1, 2e3, 'x'], b: null}"));
    for (Runnable wrong : List.<Runnable>of(
            () -> gson.fromJson("{\"items\": [{\"count\": \"many\"}]}", Order.class),
            () -> gson.toJson(Optional.of(1)))) {
        try {
            wrong.run();
        } catch (JsonParseException e) {
            IO.println(e);
        }
    }
}
