// A handler replaces the report, and fails in turn.
import static suite.Show.show;

void main() {
    Thread.setDefaultUncaughtExceptionHandler((thread, e) -> {
        show(thread.getName(), e);
        throw new IllegalStateException("again");
    });
    throw new AssertionError("first");
}
