// An exception moves while finally blocks run, with no other reference to it.
import static suite.Show.moved;
import static suite.Show.show;
import static suite.Show.trace;

static class Loaded extends RuntimeException {
    final int[] load;

    Loaded(int n) {
        load = new int[] {n};
    }
}

void unwind(int depth) {
    int[] own = {depth};
    try {
        if (depth == 0) {
            throw new Loaded(42);
        }
        synchronized (own) {
            unwind(depth - 1);
        }
    } finally {
        System.gc();
        show(own);
    }
}

void main() {
    try {
        unwind(3);
    } catch (Loaded e) {
        show(moved(e).load);
        trace(e);
    }
}
