// A class that is absent matters only when it is needed.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    Object none = null;
    show(none instanceof Absent, (Absent) none == null);
    for (int round = 0; round < 2; round++) {
        attempt(() -> new Absent());
        attempt(() -> new Absent[1]);
        attempt(() -> Absent.class);
        attempt(() -> (Object) "s" instanceof Absent);
    }
}
