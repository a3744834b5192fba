import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.Constructor;
import org.yaml.snakeyaml.error.YAMLException;

// Loads a configuration as plain collections and as beans, and dumps both.
public static final class Server {
    public String host;
    public Date since;
    private List<Integer> ports;

    public List<Integer> getPorts() {
        return ports;
    }

    public void setPorts(List<Integer> ports) {
        this.ports = ports;
    }
}

public static final class Cluster {
    public Map<String, Server> servers;
    public byte[] key;
    public double load;
}

void main() {
    String text = """
            servers:
              first: &base {host: "één", ports: [80, 0x1bb], since: 2024-02-29T12:00:00Z}
              second:
                <<: *base
                host: >
                  folded
                  text
            key: !!binary aGVhcA==
            load: .75
            """;
    Yaml plain = new Yaml();
    IO.println(plain.dump(plain.load(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_16)))));
    Yaml typed = new Yaml(new Constructor(Cluster.class, new LoaderOptions()));
    IO.println(typed.dumpAsMap(typed.load(text)));
    try {
        typed.load("weight: 3");
    } catch (YAMLException e) {
        IO.println(e.getCause().getMessage());
    }
}
