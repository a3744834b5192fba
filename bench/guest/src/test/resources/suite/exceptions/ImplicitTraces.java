// The line of a fault in an expression that spans lines, and in a small callee.
import static suite.Show.show;
import static suite.Show.trace;

int[] cells = {};

int first() {
    return cells[0];
}

static int ratio(int a, int b) {
    return a / b;
}

void main() {
    for (int kind = 0; kind < 4; kind++) {
        try {
            Object text = "s";
            show(
                    kind == 0 ? first() : 0, //
                    kind == 1 ? ratio(1, 0) : 0, //
                    kind == 2 ? (Integer) text : 0, //
                    new int[-kind]);
        } catch (RuntimeException e) {
            trace(e);
        }
    }
}
