package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.heap.Heap;
import dev.heaplab.layout.Kind;
import dev.heaplab.layout.Layout;
import dev.heaplab.memory.Memory;
import dev.heaplab.model.ObjectModel;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;

/**
 * One guest's heap and services. Translated code holds it as a constant, so that the JIT folds the layout, the barrier
 * and the bounds.
 *
 * @param refMask leaves every reference as it is; see {@link Heap#addressMask()}
 * @param narrowBase the offset of the first element in an array whose elements have at most 4 bytes
 * @param wideBase the same for 8 bytes
 * @param threaded is set before a second thread runs; until then, translated code does not poll for safepoints
 */
public record Machine(
        Heap heap,
        Memory memory,
        int refMask,
        long addressMask,
        int firstPointer,
        int narrowBase,
        int wideBase,
        int refShift,
        Latch threaded,
        Threads threads,
        Classes classes,
        Console console,
        Statics statics,
        Metaspace metaspace,
        Initializer initializer,
        Strings strings,
        Mirrors mirrors,
        Throwables throwables,
        Referents referents,
        HostResources resources,
        DirectMemory directMemory) {

    /** What a guest sees of the process that it runs in. */
    public record Console(
            InputStream in,
            PrintStream out,
            PrintStream err,
            Map<String, String> properties,
            boolean assertions,
            long maxHeapBytes) {}

    public static Machine create(
            Heap heap,
            Classes classes,
            Console console,
            Threads threads,
            Metaspace metaspace,
            DirectMemory directMemory) {
        Layout layout = heap.model().layout();
        Statics statics = new Statics();
        heap.addRoots(statics);
        return new Machine(
                heap,
                heap.model().memory(),
                ObjectModel.compress(heap.addressMask()),
                heap.addressMask(),
                classes.firstPointer(),
                layout.arrayBase(Kind.INT),
                layout.arrayBase(Kind.LONG),
                Integer.numberOfTrailingZeros(layout.refBytes()),
                new Latch(),
                threads,
                classes,
                console,
                statics,
                metaspace,
                new Initializer(),
                new Strings(classes, metaspace),
                new Mirrors(classes),
                new Throwables(classes, statics),
                new Referents(heap),
                new HostResources(),
                directMemory);
    }

    public boolean isNull(int ref) {
        return (ref & refMask) == Heap.NULL;
    }

    /** A reference that is about to be used; the guest gets a {@code NullPointerException} for null. */
    public int object(int ref) {
        if (isNull(ref)) {
            throw Fault.nullPointer();
        }
        return ref & refMask;
    }

    /** Where an {@linkplain #object object} lies. */
    public long address(int ref) {
        return heap.model().addressOf(object(ref)) & addressMask;
    }

    public int typeIndex(int ref) {
        long address = address(ref);
        ObjectModel model = heap.model();
        return model.typePointer(address, model.mark(address)) - firstPointer;
    }

    public GuestClass classOf(int ref) {
        return classes.ofType(typeIndex(ref));
    }

    public int length(int array) {
        return heap.model().arrayLength(address(array));
    }

    /** The offset of an array's element, whose width is {@code 1 << shift}, after checking the index. */
    public long elementOffset(int array, int index, int shift) {
        return base(shift) + ((checked(index, length(array)) & (addressMask >> shift)) << shift);
    }

    public long element(int array, int index, int shift) {
        return address(array) + elementOffset(array, index, shift);
    }

    /** The address of the elements of an array, until the next safepoint. */
    public long elements(int array, int shift) {
        return address(array) + base(shift);
    }

    private int base(int shift) {
        return shift == 3 ? wideBase : narrowBase;
    }

    private static int checked(int index, int length) {
        if (Integer.compareUnsigned(index, length) >= 0) {
            throw Fault.outOfBounds(index, length);
        }
        return index;
    }
}
