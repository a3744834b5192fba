// Loading by name, with and without initialisation.
import static suite.Show.attempt;
import static suite.Show.show;

static class Lazy {
    static {
        show("lazy");
    }
}

void main() {
    attempt(() -> Class.forName("[LForName$Lazy;"));
    attempt(() -> Class.forName("ForName$Lazy"));
    for (String name : List.of("no.Such", "java/lang/String", "[[I", "int", "", "[V", "[Lno.Such;")) {
        attempt(() -> Class.forName(name));
    }
    attempt(() -> Class.forName("java.util.BitSet", false, null));
    attempt(() -> Class.forName("ForName$Lazy", false, null));
}
