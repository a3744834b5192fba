package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.ops.Checks;
import dev.heaplab.guest.ops.Elements;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.HeapAccess;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.heap.Heap;
import dev.heaplab.model.Descriptor;

/** Clocks, identity hashes and {@code arraycopy}, with HotSpot's messages. */
@Replaces("java.lang.System")
@Forwards({"currentTimeMillis", "nanoTime"})
public final class SystemNatives {
    private SystemNatives() {}

    public static int tryIdentityHashCode(int object, HeapAccess heap) {
        return heap.isNull(object) ? 0 : ObjectNatives.tryHashCode(object, heap);
    }

    public static int identityHashCode(int object, GuestThread thread, Machine machine) {
        return object == Heap.NULL ? 0 : machine.heap().identityHash(thread.mutator, object);
    }

    @Leaf
    @Outlined
    public static void arraycopy(
            int source, int from, int target, int to, int count, GuestThread thread, HeapAccess heap) {
        long descriptor = heap.descriptor(source);
        long sourceArray = heap.address(source);
        long targetArray = heap.address(target);
        if (heap.typeIndex(source) != heap.typeIndex(target)
                || !Descriptor.isArray(descriptor)
                || (from | to | count) < 0
                || count > heap.length(sourceArray) - from
                || count > heap.length(targetArray) - to) {
            copyWithChecks(source, from, target, to, count, thread, thread.machine);
        } else if (Descriptor.hasFarSlots(descriptor)) {
            Ranges.copyReferences(sourceArray, from, targetArray, to, count, thread, heap);
        } else {
            int shift = Descriptor.elementShift(descriptor);
            Ranges.copy(
                    heap.knownElement(sourceArray, from, shift),
                    heap.knownElement(targetArray, to, shift),
                    (long) count << shift,
                    heap);
        }
    }

    private static void copyWithChecks(
            int source, int from, int target, int to, int count, GuestThread thread, Machine machine) {
        GuestClass sourceType = machine.classOf(source);
        GuestClass targetType = machine.classOf(target);
        boolean same = sourceType.equals(targetType) && sourceType.isArray();
        if (!same) {
            requireCompatible(sourceType, targetType);
        }
        if ((from | to | count) < 0 || count > machine.length(source) - from || count > machine.length(target) - to) {
            throw outOfBounds(sourceType, from, machine.length(source), to, machine.length(target), count);
        }
        int fitting = same || sourceType.isSubtypeOf(targetType)
                ? count
                : countFitting(source, from, count, targetType.component(), thread);
        sourceType.arrayType().copy(thread.mutator, source, from, target, to, fitting);
        if (fitting < count) {
            throw mismatch(sourceType.component(), targetType.component());
        }
    }

    private static int countFitting(int source, int from, int count, GuestClass wanted, GuestThread thread) {
        for (int index = 0; index < count; index++) {
            int element = Elements.getRef(source, from + index, thread, thread.machine.access());
            if (element != Heap.NULL && !Checks.isInstance(element, wanted.test(), thread.machine.access())) {
                return index;
            }
        }
        return count;
    }

    private static void requireCompatible(GuestClass source, GuestClass target) {
        if (!source.isArray() || !target.isArray()) {
            throw cannotStore(
                    (source.isArray() ? "destination type " + target : "source type " + source) + " is not an array");
        }
        if (source.component().isPrimitive() || target.component().isPrimitive()) {
            throw cannotStore(
                    "type mismatch: can not copy %s[] into %s[]".formatted(elements(source), elements(target)));
        }
    }

    private static Fault mismatch(GuestClass source, GuestClass target) {
        return cannotStore(
                target.isSubtypeOf(source)
                        ? "element type mismatch: can not cast one of the elements of %s[] to the type of the destination array, %s"
                                .formatted(source, target)
                        : "type mismatch: can not copy %s[] into %s[]".formatted(source, target));
    }

    private static Fault outOfBounds(GuestClass type, int from, int sourceLength, int to, int targetLength, int count) {
        String bounds = " index %d out of bounds for " + elements(type) + "[%d]";
        String problem;
        if (from < 0) {
            problem = ("source" + bounds).formatted(from, sourceLength);
        } else if (to < 0) {
            problem = ("destination" + bounds).formatted(to, targetLength);
        } else if (count < 0) {
            problem = "length " + count + " is negative";
        } else if (count > sourceLength - from) {
            problem = ("last source" + bounds).formatted((long) from + count, sourceLength);
        } else {
            problem = ("last destination" + bounds).formatted((long) to + count, targetLength);
        }
        return Fault.of(ArrayIndexOutOfBoundsException.class, "arraycopy: " + problem);
    }

    private static String elements(GuestClass array) {
        return array.component().isPrimitive() ? array.component().name() : "object array";
    }

    private static Fault cannotStore(String problem) {
        return Fault.of(ArrayStoreException.class, "arraycopy: " + problem);
    }
}
