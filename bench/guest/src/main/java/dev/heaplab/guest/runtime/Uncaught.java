package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.heap.Heap;

/** Deals with the exceptions that reach the bottom of a thread's stack. */
public final class Uncaught {
    private Uncaught() {}

    /** Runs a thread's own code, and reports what that throws. Returns whether it threw nothing. */
    public static boolean runReporting(GuestThread thread, Runnable code) {
        try {
            code.run();
            return true;
        } catch (GuestException exception) {
            report(exception, thread);
            return false;
        }
    }

    /** With a full heap or method area the guest cannot print, so the host does. */
    private static void report(GuestException exception, GuestThread thread) {
        Throwables throwables = thread.machine.throwables();
        int kept = thread.keep(Throwables.caught(exception, thread));
        try {
            if (!throwables.isOutOfMemory(thread.roots[kept], thread) || thread.javaThread() != Heap.NULL) {
                GuestMethod dispatch = JavaThreads.fields(thread)
                        .type()
                        .method("dispatchUncaughtException", "(Ljava/lang/Throwable;)V");
                thread.call(dispatch, JavaThreads.current(thread), thread.roots[kept]);
                thread.release(kept);
                return;
            }
        } catch (GuestException failure) {
            print("\n", thread);
            int second = Throwables.caught(failure, thread);
            if (!throwables.isOutOfMemory(second, thread)) {
                print(
                        "Exception: " + thread.machine.classOf(second)
                                + " thrown from the UncaughtExceptionHandler in thread \"" + JavaThreads.name(thread)
                                + "\"\n",
                        thread);
                return;
            }
        }
        int throwable = thread.release(kept);
        print(
                "Exception in thread \"" + JavaThreads.name(thread) + "\" " + throwables.summary(throwable, thread)
                        + "\n" + throwables.traceOf(throwable, thread),
                thread);
    }

    static void ignoring(GuestThread thread, Runnable code) {
        try {
            code.run();
        } catch (GuestException _) {
            thread.thrown = Heap.NULL;
        }
    }

    private static void print(String text, GuestThread thread) {
        thread.waits.print(thread.machine.console().err(), text);
    }
}
