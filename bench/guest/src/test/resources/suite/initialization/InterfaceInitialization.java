// Only superinterfaces with default methods are initialised with a class.
import static suite.Show.show;

static int noted(String name) {
    show(name);
    return 1;
}

interface Plain {
    int A = noted("plain");
}

interface Root {
    int B = noted("root");

    default void root() {}
}

interface Middle extends Root {
    int C = noted("middle");
}

interface Other {
    int D = noted("other");

    default void other() {}
}

interface Leaf extends Other {
    int E = noted("leaf");
}

static class Both implements Plain, Middle {
    static {
        noted("both");
    }
}

void main() {
    new Both();
    show(Leaf.E);
    show(Both.A);
    show(Leaf.D);
}
