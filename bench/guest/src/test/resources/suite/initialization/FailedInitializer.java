// The first use wraps the exception, and later ones remember it.
import static suite.Show.attempt;
import static suite.Show.perform;
import static suite.Show.show;
import static suite.Show.trace;

static class Broken {
    static int x = Integer.parseInt("1") / Integer.parseInt("0");

    static void call() {}
}

void main() {
    for (int round = 0; round < 2; round++) {
        try {
            show(Broken.x);
        } catch (LinkageError e) {
            trace(e);
        }
    }
    perform(Broken::call);
    attempt(() -> new Broken());
}
