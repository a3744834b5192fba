// Closing in reverse, with suppressed exceptions.
import static suite.Show.perform;
import static suite.Show.show;

record Resource(String name) implements AutoCloseable {
    public void close() throws IOException {
        show("close", name);
        throw new IOException(name);
    }
}

void main() {
    try (Resource a = new Resource("a");
            Resource none = null;
            Resource b = new Resource("b")) {
        throw new IllegalStateException("body");
    } catch (Exception e) {
        show(e, e.getSuppressed());
        perform(() -> e.addSuppressed(e));
    }
}
