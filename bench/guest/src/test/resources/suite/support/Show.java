package suite;

import java.util.Arrays;
import java.util.concurrent.Callable;

/** How the programs print. It has no state, so one program cannot affect the next through it. */
public final class Show {
    public interface Action {
        void run() throws Throwable;
    }

    /** Prints values on one line, and arrays by their content. */
    public static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    /** Prints a result, or what was thrown in its place. */
    public static void attempt(Callable<?> expression) {
        try {
            show(new Object[] {expression.call()});
        } catch (Throwable e) {
            show(e, e.getCause());
        }
    }

    public static void perform(Action action) {
        try {
            action.run();
            show("returned");
        } catch (Throwable e) {
            show(e, e.getCause());
        }
    }

    /** Prints a throwable and its causes with their frames, down to the program's main method. */
    public static void trace(Throwable thrown) {
        for (Throwable e = thrown; e != null; e = e.getCause()) {
            System.out.println(e);
            for (StackTraceElement frame : e.getStackTrace()) {
                System.out.println("  at " + frame);
                if (frame.getMethodName().equals("main")) {
                    break;
                }
            }
        }
    }

    /** Returns its argument after a full collection. */
    public static <T> T moved(T value) {
        System.gc();
        return value;
    }

    /** Only reflection calls this. */
    private static String hidden() {
        return "hidden";
    }
}
