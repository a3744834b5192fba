// Classes, interfaces and arrays of them.
import static suite.Show.show;

void main() {
    for (Object o :
            new Object[] {null, "s", 1, new int[0], new int[0][], new String[0], new List<?>[0][], new ArrayList<>()
            }) {
        show(
                o instanceof Object,
                o instanceof Comparable,
                o instanceof Number,
                o instanceof Serializable,
                o instanceof Cloneable,
                o instanceof Object[],
                o instanceof int[],
                o instanceof long[],
                o instanceof CharSequence[],
                o instanceof Iterable[][],
                o instanceof Cloneable[],
                o instanceof Iterable);
    }
}
