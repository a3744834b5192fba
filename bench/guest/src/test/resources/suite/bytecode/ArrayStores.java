// Covariant stores are checked, after the index.
import static suite.Show.attempt;

void main() {
    Object[] numbers = new Number[1];
    Object[] rows = new CharSequence[1][];
    Object[] copies = new Cloneable[1];
    for (Object value : new Object[] {1, "s", null, new String[0], new int[0], new Object[0]}) {
        attempt(() -> numbers[0] = value);
        attempt(() -> rows[0] = value);
        attempt(() -> copies[0] = value);
    }
    attempt(() -> numbers[1] = "s");
}
