// Captures of every kind, and identity.
import static suite.Show.moved;
import static suite.Show.show;

int field = 1;

static Runnable constant() {
    return () -> {};
}

void main() {
    byte b = 2;
    long l = 3;
    double d = 4;
    char c = 'c';
    int[] cell = {5};
    Supplier<String> all = () -> "" + field + b + l + d + c + cell[0]++;
    show(moved(all).get(), all.get());
    Function<Integer, Function<Integer, IntSupplier>> curried = x -> y -> () -> x * y;
    show(
            curried.apply(6).apply(7).getAsInt(),
            constant() == constant(),
            all.getClass().isSynthetic(),
            all.getClass().isHidden());
}
