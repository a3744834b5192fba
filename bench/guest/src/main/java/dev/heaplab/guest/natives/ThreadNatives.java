package dev.heaplab.guest.natives;

import static java.lang.constant.ConstantDescs.INIT_NAME;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.ops.Checks;
import dev.heaplab.guest.runtime.Allocation;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Initializer;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The main thread, which gets its object when the program first asks for it. */
@Replaces("java.lang.Thread")
public final class ThreadNatives {
    private ThreadNatives() {}

    private static final int ALIVE_AND_RUNNABLE = 5;

    public static int currentThread(GuestThread thread) {
        return thread.javaThread() != Heap.NULL ? thread.javaThread() : createMain(thread);
    }

    public static int currentCarrierThread(GuestThread thread) {
        return currentThread(thread);
    }

    public static boolean holdsLock(int object, GuestThread thread, Machine machine) {
        return machine.heap().locks().holdsLock(thread.mutator, Checks.nonNull(object));
    }

    public static void sleepNanos0(long nanos, GuestThread thread) {
        throwIfInterrupted("sleep interrupted", thread);
        thread.mutator.beginBlocking();
        try {
            Thread.sleep(Duration.ofNanos(nanos));
        } catch (InterruptedException _) {
            throw Fault.of(InterruptedException.class, "sleep interrupted");
        } finally {
            thread.mutator.endBlocking();
        }
    }

    public static void yield0(GuestThread thread) {
        thread.mutator.safepoint();
    }

    /** The flag is a field of the guest's, and the only thread is not waiting. */
    public static void interrupt0(int self) {}

    public static void clearInterruptEvent() {}

    public static void setPriority0(int self, int priority, GuestThread thread, Machine machine) {
        int holder = type(thread).field("holder").getRef(thread.mutator, self);
        machine.classOf(holder).field("priority").setInt(holder, priority);
    }

    public static void setNativeName(int self, int name) {}

    public static void ensureMaterializedForStackWalk(int bindings) {}

    static void throwIfInterrupted(@Nullable String message, GuestThread thread) {
        Field interrupted = type(thread).field("interrupted");
        if (thread.javaThread() != Heap.NULL && interrupted.getBoolean(thread.javaThread())) {
            interrupted.setBoolean(thread.javaThread(), false);
            throw Fault.of(InterruptedException.class, message);
        }
    }

    private static GuestClass type(GuestThread thread) {
        return thread.machine.classes().load("java/lang/Thread");
    }

    /** The constructor asks for the current thread, so the object is that before it is constructed. */
    private static int createMain(GuestThread thread) {
        GuestClass type = type(thread);
        GuestClass groups = thread.machine.classes().load("java/lang/ThreadGroup");
        String inGroup = "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V";
        Initializer.initialize(type, thread);
        Initializer.initialize(groups, thread);
        int name = thread.keep(thread.machine.strings().literal("main", thread));
        int system = thread.keep(Allocation.object(groups.objectType(), thread));
        int group = thread.keep(Allocation.object(groups.objectType(), thread));
        thread.call(groups.method(INIT_NAME, "()V"), thread.roots[system]);
        thread.call(groups.method(INIT_NAME, inGroup), thread.roots[group], thread.roots[system], thread.roots[name]);
        thread.javaThread(Allocation.object(type.objectType(), thread));
        thread.call(type.method(INIT_NAME, inGroup), thread.javaThread(), thread.roots[group], thread.roots[name]);
        thread.release(name);
        type.field("eetop").setLong(thread.javaThread(), thread.mutator.id());
        int holder = type.field("holder").getRef(thread.mutator, thread.javaThread());
        thread.machine.classOf(holder).field("threadStatus").setInt(holder, ALIVE_AND_RUNNABLE);
        return thread.javaThread();
    }
}
