// Frames of constructors, initialisers, lambdas, bridges and default methods.
import static suite.Show.trace;

interface Step<T> {
    void take(T value);

    default void start(T value) {
        take(value);
    }
}

static class Thrower {
    static {
        trace(new Throwable("in an initialiser"));
    }

    Thrower() {
        throw new IllegalStateException("deep");
    }
}

static class Texts implements Step<String> {
    public void take(String value) {
        Supplier<Object> make = Thrower::new;
        Runnable run = () -> make.get();
        run.run();
    }
}

void main() {
    try {
        new Texts().start("");
    } catch (RuntimeException e) {
        trace(e);
    }
}
