// System.exit skips finally blocks.
import static suite.Show.show;

void main() {
    try {
        IO.print("no newline");
        System.exit(42);
    } finally {
        show("never");
    }
}
