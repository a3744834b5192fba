// The main class cannot be initialised.
import static suite.Show.show;

static int broken = Integer.parseInt("main");

void main() {
    show("never");
}
