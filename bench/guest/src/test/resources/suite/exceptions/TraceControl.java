// Refilled, replaced and unwritable traces.
import static suite.Show.attempt;
import static suite.Show.show;
import static suite.Show.trace;

static class Light extends Exception {
    Light() {
        super("light", null, false, false);
    }
}

static class Lazy extends Exception {
    public Throwable fillInStackTrace() {
        return this;
    }
}

Exception make() {
    return new Exception("made");
}

void main() {
    Exception e = make();
    trace(e);
    trace(e.fillInStackTrace());
    e.setStackTrace(new StackTraceElement[] {new StackTraceElement("C", "m", null, -2)});
    trace(e);
    trace(new Light());
    trace(new Lazy());
    e.initCause(new Light());
    attempt(() -> e.initCause(null));
    show(Thread.currentThread().getStackTrace()[1]);
}
