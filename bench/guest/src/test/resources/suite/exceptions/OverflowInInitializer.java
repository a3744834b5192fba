// An initialiser that overflows the stack leaves its class unusable.
import static suite.Show.attempt;

static class Deep {
    static int value = dive();

    static int dive() {
        return dive() + 1;
    }
}

void main() {
    attempt(() -> Deep.value);
    attempt(() -> Deep.value);
}
