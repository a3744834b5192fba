package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.GuestMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A thread's watched frames. Those that an exception has left are dropped when a frame below them is next heard of. */
public final class Activations {
    private final List<Activation> stack = new ArrayList<>();

    Activations() {}

    public static Activation enter(GuestMethod method, int maxLocals, long frame, GuestThread thread) {
        Activation entered = new Activation(method, maxLocals, GuestThread.freeBytes(frame));
        thread.activations.dropBelow(entered.freeBytes() + 1);
        thread.activations.stack.add(entered);
        return entered;
    }

    public static void leave(Activation left, GuestThread thread) {
        thread.activations.dropBelow(left.freeBytes() + 1);
    }

    /** Tells the watcher of a native method, if a watched frame has called it or, with {@code indirectly}, is below it. */
    public static void enterNative(LineWatcher watcher, boolean indirectly, long frame, GuestThread thread) {
        // This drops no frames: while the runtime creates an exception, the free bytes do not tell the depth.
        int freeBytes = GuestThread.freeBytes(frame);
        List<Activation> stack = thread.activations.stack;
        if (!stack.isEmpty() && (indirectly || stack.getLast().freeBytes() == freeBytes)) {
            watcher.onLine(stack.getLast(), thread);
        }
    }

    /** The frames up to the running one, outermost first. */
    public List<Activation> upTo(Activation running) {
        dropBelow(running.freeBytes());
        return List.copyOf(stack);
    }

    void update(IntUnaryOperator replacement) {
        for (Activation activation : stack) {
            activation.update(replacement);
        }
    }

    private void dropBelow(int freeBytes) {
        while (!stack.isEmpty() && stack.getLast().freeBytes() < freeBytes) {
            stack.removeLast();
        }
    }
}
