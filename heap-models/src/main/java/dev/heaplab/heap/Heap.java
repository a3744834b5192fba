package dev.heaplab.heap;

import dev.heaplab.collector.Trait;
import dev.heaplab.layout.FieldSpec;
import dev.heaplab.layout.Kind;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.memory.Memory;
import dev.heaplab.model.ObjectModel;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A garbage-collected heap in off-heap memory; create one with {@link HeapConfig}. Thread-safe.
 *
 * <p>A reference is an {@code int}, and 0 is null. It is valid until its mutator's next safepoint: an allocation, a
 * collection, a {@link Mutator#safepoint()} or blocking. One that must last longer sits in a frame slot or a {@link
 * GlobalRoot}, and is read from there again.
 *
 * <p>Heaps, types and fields are records. Keep them in {@code static final} fields, and the JIT folds the layout, the
 * barrier and the bounds into your code.
 */
public record Heap(Accessor accessor, Memory stacks, Locks locks, HeapRuntime runtime) implements AutoCloseable {
    public static final int NULL = 0;

    /** Makes the calling thread a mutator. Collections wait for it until it blocks or closes. */
    public Mutator attach() {
        return runtime.attach();
    }

    public Set<Trait> collectorTraits() {
        return runtime.plugin.traits();
    }

    public ObjectModel model() {
        return accessor.model();
    }

    public ObjectType defineType(String name, FieldSpec... fields) {
        return defineType(name, null, List.of(fields));
    }

    /** Defines a type that has its parent's fields and these. */
    public ObjectType defineType(String name, @Nullable ObjectType parent, List<FieldSpec> fields) {
        return accessor.types().defineObjectType(accessor, name, parent, fields);
    }

    /** The usual type for arrays of a kind, such as {@code int[]}. */
    public ArrayType arrayType(Kind element) {
        return accessor.types().arrayType(accessor, element);
    }

    /** Defines a further array type, such as {@code Node[]}, which dumps and histograms tell apart. */
    public ArrayType defineArrayType(String name, Kind element) {
        return accessor.types().defineArrayType(accessor, name, element);
    }

    public Type typeOf(int ref) {
        return accessor.typeAt(addressOf(ref));
    }

    /** Where the object lies now: until the next safepoint, or while it is pinned. */
    public long addressOf(int ref) {
        return accessor.addressOf(ref);
    }

    /**
     * For language runtimes: all ones, and above every address in use. The memory goes on for more than as much again. So
     * a masked address plus a masked offset lies in it, as the JIT can see, which then drops its check.
     */
    public long addressMask() {
        return runtime.addressMask;
    }

    public long sizeBytes(int ref) {
        return model().sizeBytes(addressOf(ref));
    }

    /**
     * A positive hash that the object keeps for life. With biased locking, the first request for it is a safepoint.
     * Each mutator gives out the same hashes, in the same order, in every run.
     */
    public int identityHash(Mutator mutator, int ref) {
        int hash = model().layout().mark().hash(markWord(ref));
        return hash != 0 ? hash : IdentityHashes.install(locks, mutator, ref);
    }

    /** How many collections have aged the object, up to {@link MarkWord#MAX_AGE}. */
    public int age(int ref) {
        return MarkWord.age(markWord(ref));
    }

    /** The first word of the object's header; {@link MarkWord} takes it apart. */
    public long markWord(int ref) {
        return model().mark(addressOf(ref));
    }

    /** Reads a reference through the barrier. For language runtimes: nothing checks that the offset is a slot's. */
    public int getRefAt(Mutator mutator, int object, long offset) {
        long holder = addressOf(object);
        return accessor.read(mutator, holder, holder + offset);
    }

    /** Writes a reference through the barrier; see {@link #getRefAt}. */
    public void setRefAt(Mutator mutator, int object, long offset, int value) {
        long holder = addressOf(object);
        accessor.write(mutator, holder, holder + offset, value);
    }

    /** Updates a reference atomically, through the barrier; see {@link #getRefAt}. */
    public boolean compareAndSetRefAt(Mutator mutator, int object, long offset, int expected, int value) {
        long holder = addressOf(object);
        return accessor.compareAndSet(mutator, holder, holder + offset, expected, value);
    }

    /** Pushes a frame of null slots, which are roots, and returns it. */
    public long pushFrame(Mutator mutator, int slots) {
        long frame = growStack(mutator, slots);
        for (int slot = 0; slot < slots; slot++) {
            setSlot(frame, slot, NULL);
        }
        return frame;
    }

    /** Pushes a frame whose only slot holds {@code ref}. */
    public long pushRef(Mutator mutator, int ref) {
        long frame = growStack(mutator, 1);
        setSlot(frame, 0, ref);
        return frame;
    }

    /** Pops a frame, and any that an exception left above it. */
    public void popFrame(Mutator mutator, long frame) {
        if (accessor.checked()) {
            mutator.requireOnStack(frame);
        }
        mutator.shrinkStack(frame);
    }

    public int getSlot(long frame, int slot) {
        return stacks.getInt(frame + (long) slot * Integer.BYTES);
    }

    public void setSlot(long frame, int slot, int ref) {
        stacks.putInt(frame + (long) slot * Integer.BYTES, ref);
    }

    /** A root that holds null and lasts until it is closed. Its name appears in the verifier's paths. */
    public GlobalRoot newRoot(String name) {
        return runtime.roots.newGlobal(name, false);
    }

    /**
     * Keeps an object alive and at its address until the returned root is closed.
     *
     * @throws UnsupportedOperationException if the collector does not declare that it pins
     */
    public GlobalRoot pin(int ref) {
        runtime.requirePinning();
        accessor.requireNonNull(ref);
        GlobalRoot pin = runtime.roots.newGlobal("pin", true);
        pin.relocate(ref);
        return pin;
    }

    /** A reference that does not keep its object alive. When it is cleared it is added to a thread-safe queue. */
    public HeapReference newReference(
            HeapReference.Strength strength, int ref, @Nullable Queue<? super HeapReference> queue) {
        accessor.requireNonNull(ref);
        return runtime.references.add(accessor.barrier(), strength, ref, queue);
    }

    /** Adds roots that the caller keeps in a form of its own, until {@link #removeRoots}. */
    public void addRoots(RootSet roots) {
        runtime.roots.add(roots);
    }

    public void removeRoots(RootSet roots) {
        runtime.roots.remove(roots);
    }

    /** The bytes that objects and handles take now, garbage included. */
    public long usedBytes() {
        return runtime.usedBytes();
    }

    /** Adds a table that is swept in the weak phase of every collection. */
    public void addWeakTable(WeakTable table) {
        runtime.weakTables.add(table);
    }

    /**
     * Every reference that a mutator takes out of a {@link WeakTable} must pass through here before its next safepoint,
     * or a concurrent collector may free the object. Returns {@code ref}, which may be null.
     */
    public int readWeak(Mutator mutator, int ref) {
        if (ref != NULL) {
            accessor.barrier().onWeakRead(mutator.context, ref);
        }
        return ref;
    }

    /** Collects the whole heap. */
    public void collect(Mutator mutator) {
        runtime.collections.request(runtime.own(mutator), Cause.REQUESTED);
    }

    /** Collects as a failed allocation would at first: only the young generation, if the collector has one. */
    public void collectYoung(Mutator mutator) {
        runtime.collections.request(runtime.own(mutator), Cause.PROVOKED);
    }

    /** Stops all mutators and checks every invariant; throws {@link BrokenHeapException} at the first that fails. */
    public void verify(Mutator mutator) {
        runtime.stopped(mutator, () -> {
            runtime.verifier.verify();
            return true;
        });
    }

    /** Stops all mutators while {@code inspector} looks at the heap. */
    public <T> T inspect(Mutator mutator, Function<HeapWalk, T> inspector) {
        return runtime.stopped(mutator, () -> inspector.apply(runtime.walk));
    }

    public void addObserver(HeapObserver observer) {
        runtime.recorder.add(observer);
    }

    /** Totals since the heap was created. Counters are exact once their mutators have closed or stopped. */
    public HeapStatistics statistics() {
        return runtime.statistics();
    }

    /** Ends the collector's threads and drops the pages. Other threads' mutators throw at their next slow path. */
    @Override
    public void close() {
        runtime.close();
    }

    /** The frame of another heap's mutator would overwrite roots of this one. */
    private long growStack(Mutator mutator, int slots) {
        return (accessor.checked() ? runtime.own(mutator) : mutator).growStack(slots);
    }
}
