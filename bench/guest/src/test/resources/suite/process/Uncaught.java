// The whole report, with causes, suppressed exceptions and shared frames.
import static suite.Show.show;

void inner() {
    throw new IllegalStateException("inner");
}

void main() throws Exception {
    show("before");
    try (AutoCloseable _ = () -> {
        throw new IOException("closing");
    }) {
        try {
            inner();
        } catch (RuntimeException e) {
            throw new Exception("outer", e);
        }
    }
}
