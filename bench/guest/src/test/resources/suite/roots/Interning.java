// Literals and interned strings keep their identity.
import static suite.Show.moved;
import static suite.Show.show;

static class Elsewhere {
    static String same() {
        return "interning: shared";
    }
}

void main() {
    String built = new StringBuilder("interning: ").append("built").toString();
    show(built.intern() == built);
    System.gc();
    show(
            built == "interning: built",
            Elsewhere.same() == moved("interning: shared"),
            new String("interning: shared").intern() == Elsewhere.same(),
            moved(int[].class) == new int[0].getClass());
}
