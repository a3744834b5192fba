package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.ops.Checks;
import dev.heaplab.guest.runtime.Allocation;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.JavaThreads;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Heap;
import java.lang.Thread.State;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starting, sleeping and interrupts. */
@Replaces("java.lang.Thread")
public final class ThreadNatives {
    private ThreadNatives() {}

    public static int currentThread(GuestThread thread) {
        return JavaThreads.current(thread);
    }

    @Leaf
    public static int tryCurrentThread(GuestThread thread) {
        return thread.javaThread();
    }

    @Leaf
    public static int tryCurrentCarrierThread(GuestThread thread) {
        return thread.javaThread();
    }

    public static int currentCarrierThread(GuestThread thread) {
        return JavaThreads.current(thread);
    }

    public static void start0(int self, GuestThread thread) {
        JavaThreads.start(self, thread);
    }

    public static int getThreads(GuestThread thread, Machine machine) {
        JavaThreads.current(thread);
        List<GuestThread> alive = JavaThreads.alive(machine);
        int first = thread.keep(Heap.NULL);
        alive.forEach(each -> thread.keep(each.javaThread()));
        ArrayType type = machine.classes().load("[Ljava/lang/Thread;").arrayType();
        int array = Allocation.array(alive.size(), type, thread);
        for (int index = 0; index < alive.size(); index++) {
            type.setRef(thread.mutator, array, index, thread.roots[first + 1 + index]);
        }
        return array;
    }

    public static boolean holdsLock(int object, GuestThread thread, Machine machine) {
        return machine.heap().locks().holdsLock(thread.mutator, Checks.nonNull(object));
    }

    public static void sleepNanos0(long nanos, GuestThread thread) {
        // A thread that will not wait must not be seen waiting.
        throwIfInterrupted("sleep interrupted", thread);
        long start = System.nanoTime();
        boolean over = false;
        while (!over) {
            over = thread.waits.interruptibly(State.TIMED_WAITING, () -> {
                throwIfInterrupted("sleep interrupted", thread);
                thread.waits.blocked(() -> Thread.sleep(Duration.ofNanos(nanos - (System.nanoTime() - start))));
            });
        }
    }

    public static void yield0(GuestThread thread) throws InterruptedException {
        thread.waits.blocked(Thread::yield);
    }

    @Leaf
    public static void onSpinWait() {
        Thread.onSpinWait();
    }

    @Leaf
    public static void interrupt0(int self, Machine machine) {
        GuestThread target = JavaThreads.find(self, machine);
        if (target != null) {
            target.waits.interrupt();
        }
    }

    @Leaf
    public static void clearInterruptEvent() {}

    /** The library has stored the priority. As in HotSpot on Linux, the scheduler does not hear of it. */
    @Leaf
    public static void setPriority0(int self, int priority) {}

    @Leaf
    public static void setNativeName(int self, int name) {}

    @Leaf
    public static void ensureMaterializedForStackWalk(int bindings) {}

    /** The library asks only after a stack overflow has lost its own record of the bindings. */
    @Leaf
    public static int findScopedValueBindings() {
        return Heap.NULL;
    }

    static void throwIfInterrupted(@Nullable String message, GuestThread thread) {
        if (JavaThreads.isInterrupted(thread)) {
            JavaThreads.clearInterrupt(thread);
            throw Fault.of(InterruptedException.class, message);
        }
    }
}
