// A class that is there, but whose superclass is not.
import static suite.Show.attempt;

void main() {
    attempt(() -> Class.forName("Orphan"));
    attempt(() -> new Orphan());
}
