// The first handler that fits takes an exception, across frames.
import static suite.Show.show;

void raise(int kind) throws Throwable {
    throw switch (kind) {
        case 0 -> new FileNotFoundException();
        case 1 -> new IOException();
        case 2 -> new IllegalStateException();
        case 3 -> new AssertionError();
        default -> new Throwable();
    };
}

String inner(int kind) throws Throwable {
    try {
        raise(kind);
        return "none";
    } catch (FileNotFoundException e) {
        return "file";
    } catch (IOException | Error e) {
        return "either " + e;
    }
}

void main() {
    for (int kind = 0; kind < 5; kind++) {
        try {
            show(inner(kind));
        } catch (RuntimeException e) {
            show("runtime");
        } catch (Throwable e) {
            show("any");
        }
    }
}
