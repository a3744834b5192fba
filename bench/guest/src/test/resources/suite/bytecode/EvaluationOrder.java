// Operands are evaluated before the checks that use them.
import static suite.Show.attempt;
import static suite.Show.perform;
import static suite.Show.show;

int noted(int n) {
    show("evaluated", n);
    return n;
}

static class Box {
    int value;

    void take(int n) {}
}

void main() {
    int[] none = null;
    int[] one = {0};
    Box box = null;
    attempt(() -> none[noted(1)] = noted(2));
    attempt(() -> one[noted(3)] = noted(4));
    attempt(() -> one[noted(5)] += noted(6));
    attempt(() -> box.value = noted(7));
    perform(() -> box.take(noted(8)));
    attempt(() -> new int[noted(-9)][noted(10)]);
}
