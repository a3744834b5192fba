package dev.heaplab.heap;

import dev.heaplab.model.ObjectModel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * A heap while all its mutators are stopped; see {@link Heap#inspect}. Read primitives through {@link Field} and {@link
 * ArrayType}, and references through {@link ObjectModel#readRef}, which has no barrier. It is valid only during the
 * call that was given it.
 */
public final class HeapWalk {
    private final Accessor accessor;
    private final Roots roots;
    private final References references;

    HeapWalk(Accessor accessor, Roots roots, References references) {
        this.accessor = accessor;
        this.roots = roots;
        this.references = references;
    }

    public ObjectModel model() {
        return accessor.model();
    }

    /** All types, in the order of definition. */
    public List<Type> types() {
        return accessor.types().all();
    }

    public Type typeOf(int ref) {
        return accessor.typeAt(accessor.addressOf(ref));
    }

    /** The strong roots, and then the references that the collector has not cleared. */
    public List<Root> roots() {
        List<Root> all = new ArrayList<>(roots.describe());
        all.addAll(references.describe());
        return all;
    }

    /** Visits each object that can be reached from {@link #roots()} once, breadth first. */
    public void forEachObject(IntConsumer visitor) {
        try (Traversal traversal = new Traversal(this)) {
            traversal.run(visitor, (_, _) -> {});
        }
    }
}
