// They are off by default.
import static suite.Show.show;

static class Checked {
    static boolean ran;

    static void check() {
        assert ran = true;
    }
}

void main() {
    Checked.check();
    show(Checked.ran, Checked.class.desiredAssertionStatus());
}
