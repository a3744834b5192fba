// The generated methods, over components of every kind.
import static suite.Show.attempt;
import static suite.Show.show;

record All(boolean z, byte b, char c, short s, int i, long l, float f, double d, String text) {}

record Empty() {}

record Real(double value) {}

record Range(int low, int high) {
    Range {
        if (low > high) {
            throw new IllegalArgumentException(low + ">" + high);
        }
    }
}

record Pair<A>(A first, A second) {}

All all() {
    return new All(true, (byte) -1, 'c', (short) -2, 3, -4, 5.5f, 6.5, null);
}

void main() {
    show(
            all(),
            all().hashCode(),
            all().equals(all()),
            all().equals(null),
            new Empty(),
            new Empty().hashCode(),
            new Real(Double.NaN).equals(new Real(Double.NaN)),
            new Real(0.0).equals(new Real(-0.0)));
    attempt(() -> new Range(2, 1));
    show(new Pair<>(new Range(1, 2), "x"), new Pair<>("a", "b").hashCode(), Range.class.isRecord());
}
