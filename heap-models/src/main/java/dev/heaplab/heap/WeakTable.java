package dev.heaplab.heap;

import java.util.function.IntUnaryOperator;

/**
 * References held outside the heap that do not keep their objects alive, such as interned strings. A mutator takes one
 * out through {@link Heap#readWeak}.
 */
@FunctionalInterface
public interface WeakTable {
    /**
     * Called while all mutators are stopped. Pass each reference to {@code fate} once, and keep what it returns: the
     * reference from now on, or 0 if the object is dead. Do not read the objects, which may be half moved.
     */
    void sweep(IntUnaryOperator fate);
}
