// An instance outlives the failed initialisation of its class.
import static suite.Show.attempt;
import static suite.Show.show;

static Broken escaped;

static class Broken {
    static int count = 3;

    static {
        escaped = new Broken();
        show(escaped.read(), escaped.call());
        if (true) {
            throw new IllegalStateException("late");
        }
    }

    static int one() {
        return 1;
    }

    int plain() {
        return 1;
    }

    int read() {
        return count;
    }

    int call() {
        return one();
    }

    Object another() {
        return new Broken();
    }
}

void main() {
    attempt(() -> Broken.count);
    attempt(() -> escaped.plain());
    attempt(() -> escaped.read());
    attempt(() -> escaped.call());
    attempt(() -> escaped.another().getClass());
}
