// Guards restart the search.
import static suite.Show.show;

String of(Object o) {
    return switch (o) {
        case null -> "null";
        case Integer i when i > 9 -> "big";
        case String s when s.isEmpty() -> "empty";
        case Integer i -> "int " + i;
        case CharSequence s -> "text " + s;
        case int[] a -> "ints " + a.length;
        case Object[] a -> "objects";
        default -> "other";
    };
}

void main() {
    for (Object o : new Object[] {null, 10, 1, "", "s", new StringBuilder("b"), new int[2], new int[0][], 2.0}) {
        show(of(o));
    }
}
