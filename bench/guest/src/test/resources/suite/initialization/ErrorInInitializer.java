// An Error is not wrapped, and spoils the subclasses.
import static suite.Show.attempt;
import static suite.Show.show;

static class Base {
    static {
        if (true) {
            throw new AssertionError("base");
        }
    }
}

static class Derived extends Base {
    static {
        show("never");
    }
}

static class Sibling extends Base {}

void main() {
    attempt(() -> new Derived());
    attempt(() -> new Derived());
    attempt(() -> new Base());
    attempt(() -> new Sibling());
    attempt(() -> new Sibling());
}
