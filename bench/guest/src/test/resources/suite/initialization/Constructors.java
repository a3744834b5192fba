// A constructor calls an override before its fields are set, and runs code before super.
import static suite.Show.attempt;
import static suite.Show.show;

static class Base {
    Base(int n) {
        describe();
    }

    void describe() {}
}

static class Derived extends Base {
    final int[] early;
    String late = "set";

    Derived() {
        this(2);
        show("done");
    }

    Derived(int n) {
        if (n < 0) {
            throw new IllegalArgumentException("negative");
        }
        early = new int[n];
        super(n);
        describe();
    }

    void describe() {
        show(early, late);
    }
}

void main() {
    new Derived();
    attempt(() -> new Derived(-1));
}
