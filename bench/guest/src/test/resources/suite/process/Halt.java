// Halting from an initialiser, with a status past one byte.
import static suite.Show.show;

static class Halting {
    static {
        show("halting");
        Runtime.getRuntime().halt(259);
    }
}

void main() {
    try {
        new Halting();
    } catch (Throwable e) {
        show("never");
    }
}
