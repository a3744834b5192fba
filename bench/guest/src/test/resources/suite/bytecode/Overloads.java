// Methods that differ only in reference types, and bridges.
import static suite.Show.perform;
import static suite.Show.show;

static class Source<T> {
    T next() {
        return null;
    }

    void take(T value) {
        show("any");
    }
}

static class Texts extends Source<String> {
    String next() {
        return "text";
    }

    void take(String value) {
        show("text");
    }
}

String of(Object o) {
    return "object";
}

String of(String s) {
    return "string";
}

String of(int i) {
    return "int";
}

String of(int[] a) {
    return "ints";
}

String of(long... l) {
    return "longs";
}

@SuppressWarnings({"rawtypes", "unchecked"})
void main() {
    show(of((Object) ""), of(""), of('c'), of(new int[0]), of(1L, 2L));
    Source raw = new Texts();
    show(raw.next());
    raw.take("");
    perform(() -> raw.take(1));
}
