// Static and private methods of interfaces, and Object's methods through one.
import static suite.Show.show;

interface Counter {
    static Counter of(int n) {
        return () -> twice(n);
    }

    private static int twice(int n) {
        return 2 * n;
    }

    private int next() {
        return count() + 1;
    }

    default int after() {
        return next();
    }

    int count();
}

abstract static class Partial implements Counter {
    int viaClass() {
        return count();
    }
}

void main() {
    Counter counter = Counter.of(4);
    show(counter.after(), counter.equals(counter), counter.hashCode() == System.identityHashCode(counter));
    show(
            new Partial() {
                public int count() {
                    return 3;
                }
            }.viaClass());
}
