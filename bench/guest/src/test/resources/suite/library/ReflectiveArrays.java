// Arrays whose type is a value.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    Object grid = Array.newInstance(String.class, 2, 1);
    Object ints = Array.newInstance(int.class, 2);
    show(grid, grid.getClass(), Array.getLength(ints), long.class.arrayType());
    attempt(() -> Array.newInstance(void.class, 1));
    attempt(() -> Array.newInstance(int.class, -1));
    attempt(() -> Array.getLength("s"));
}
