package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Allocation;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.HeapAccess;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.layout.Kind;
import dev.heaplab.layout.PlacedField;
import java.lang.Thread.State;
import java.util.concurrent.TimeUnit;

/** Identity, cloning and waiting. */
@Replaces("java.lang.Object")
public final class ObjectNatives {
    private ObjectNatives() {}

    public static int tryGetClass(int self, Machine machine) {
        return machine.mirrors().known(machine.access().typeIndex(self));
    }

    public static int getClass(int self, GuestThread thread) {
        return thread.machine.mirrors().ofType(thread.machine.access().typeIndex(self), thread);
    }

    public static int tryHashCode(int self, HeapAccess heap) {
        return heap.model().layout().mark().hash(heap.getLong(heap.address(self)));
    }

    public static int hashCode(int self, GuestThread thread, Machine machine) {
        return machine.heap().identityHash(thread.mutator, self);
    }

    public static int clone(int self, GuestThread thread, Machine machine) {
        GuestClass type = machine.classOf(self);
        int kept = thread.keep(self);
        if (type.isArray()) {
            int length = machine.length(self);
            int copy = Allocation.array(length, type.arrayType(), thread);
            type.arrayType().copy(thread.mutator, thread.release(kept), 0, copy, 0, length);
            return copy;
        }
        if (!type.isSubtypeOf(machine.classes().load("java/lang/Cloneable"))) {
            throw Fault.of(CloneNotSupportedException.class, type.toString());
        }
        int copy = Allocation.object(type.objectType(), thread);
        copyFields(type.objectType(), thread.release(kept), copy, thread);
        return copy;
    }

    public static void notify(int self, GuestThread thread, Machine machine) {
        machine.heap().locks().notify(thread.mutator, owned(self, thread));
    }

    public static void notifyAll(int self, GuestThread thread, Machine machine) {
        machine.heap().locks().notifyAll(thread.mutator, owned(self, thread));
    }

    public static void wait0(int self, long millis, GuestThread thread, Machine machine) {
        if (millis < 0) {
            throw Fault.of(IllegalArgumentException.class, "timeout value is negative");
        }
        int monitor = owned(self, thread);
        // A thread that will not wait must not be seen waiting.
        ThreadNatives.throwIfInterrupted(null, thread);
        long nanos = TimeUnit.MILLISECONDS.toNanos(millis);
        boolean ended = thread.waits.interruptibly(millis == 0 ? State.WAITING : State.TIMED_WAITING, () -> {
            ThreadNatives.throwIfInterrupted(null, thread);
            machine.heap().locks().await(thread.mutator, monitor, nanos);
        });
        if (!ended) {
            ThreadNatives.throwIfInterrupted(null, thread);
        }
    }

    private static int owned(int self, GuestThread thread) {
        if (!thread.machine.heap().locks().holdsLock(thread.mutator, self)) {
            throw Fault.of(IllegalMonitorStateException.class, "current thread is not owner");
        }
        return self;
    }

    private static void copyFields(ObjectType type, int from, int to, GuestThread thread) {
        Heap heap = thread.machine.heap();
        for (PlacedField field : type.shape().fields()) {
            int offset = field.offset();
            if (field.kind() == Kind.REF) {
                heap.setRefAt(thread.mutator, to, offset, heap.getRefAt(thread.mutator, from, offset));
            } else {
                thread.machine
                        .memory()
                        .copy(
                                heap.addressOf(from) + offset,
                                heap.addressOf(to) + offset,
                                heap.model().layout().widthBytes(field.kind()));
            }
        }
    }
}
