package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.heap.Heap;
import dev.heaplab.memory.Memory;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;

/**
 * One guest's heap and services. Translated code holds it as a constant, so that the JIT folds the layout, the barrier
 * and the bounds.
 */
public record Machine(
        Heap heap,
        Memory memory,
        HeapAccess access,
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
        Statics statics = new Statics();
        heap.addRoots(statics);
        return new Machine(
                heap,
                heap.model().memory(),
                HeapAccess.of(heap, classes.firstPointer()),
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

    /** Must be set before a second thread runs. */
    public Latch threaded() {
        return access.threaded();
    }

    /** Where an object lies; the guest gets a {@code NullPointerException} for null. */
    public long address(int ref) {
        return access.address(ref);
    }

    public GuestClass classOf(int ref) {
        return classes.ofType(access.typeIndex(ref));
    }

    public int length(int array) {
        return access.length(access.address(array));
    }

    /** The address of the elements of an array, whose width is {@code 1 << shift}, until the next safepoint. */
    public long elements(int array, int shift) {
        return access.knownElement(access.address(array), 0, shift);
    }
}
