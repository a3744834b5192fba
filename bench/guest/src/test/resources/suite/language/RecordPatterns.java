// Nested deconstruction, and an accessor that throws.
import static suite.Show.attempt;
import static suite.Show.show;

sealed interface Term {}

record Value(int n) implements Term {}

record Sum(Term left, Term right) implements Term {}

record Bad(int n) implements Term {
    public int n() {
        throw new IllegalStateException("accessor");
    }
}

int of(Term term) {
    return switch (term) {
        case Sum(Value(int n), var right) when n == 0 -> of(right);
        case Sum(var left, var right) -> of(left) + of(right);
        case Value(int n) -> n;
        case Bad(int n) -> n;
    };
}

void main() {
    show(of(new Sum(new Value(0), new Sum(new Value(2), new Value(3)))));
    attempt(() -> of(new Bad(1)));
    attempt(() -> of(new Sum(null, null)));
}
