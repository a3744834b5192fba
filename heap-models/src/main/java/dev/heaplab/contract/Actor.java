package dev.heaplab.contract;

import static dev.heaplab.contract.ShadowObject.refOf;
import static dev.heaplab.verdict.ContractViolation.require;

import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.GlobalRoot;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapReference.Strength;
import dev.heaplab.heap.Mutator;
import dev.heaplab.layout.Kind;
import dev.heaplab.memory.Memory;
import dev.heaplab.verdict.ContractViolation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A mutator of a {@link ShadowHeap}: it does each thing to the heap and to the shadow, and checks what it reads. It
 * belongs to one thread. An object that it passes or keeps across a safepoint must be reachable.
 */
public final class Actor {
    public static final int SLOTS = 8;

    private static final long SCRAMBLE = 0x9E37_79B9_7F4A_7C15L;

    private final ShadowHeap shadow;
    private final Heap heap;
    private final Mutator mutator;
    private final List<ShadowRoot> slots = new ArrayList<>();
    private final List<ShadowRoot> locks = new ArrayList<>();

    Actor(ShadowHeap shadow, Mutator mutator) {
        this.shadow = shadow;
        this.heap = shadow.heap();
        this.mutator = mutator;
        long frame = heap.pushFrame(mutator, SLOTS);
        for (int index = 0; index < SLOTS; index++) {
            int slot = index;
            slots.add(new ShadowRoot(
                    mutator + " slot " + slot, () -> heap.getSlot(frame, slot), ref -> heap.setSlot(frame, slot, ref)));
        }
        shadow.roots.addAll(slots);
    }

    public ShadowHeap shadow() {
        return shadow;
    }

    public Mutator mutator() {
        return mutator;
    }

    /** One of the slots of this actor's frame; any number stands for one. */
    public ShadowRoot slot(int number) {
        return slots.get(number % SLOTS);
    }

    /** Allocates an object, checks that it is zero, and fills its primitives. Only arrays use the length. */
    public ShadowObject create(Specimen specimen, int length) {
        Members members = shadow.members(specimen);
        ShadowObject object = shadow.register(members, length, members.allocate(mutator, length));
        for (int index = 0; index < object.size(); index++) {
            long bits = object.actual(heap.model(), object.address, index);
            if (bits != 0) {
                throw new ContractViolation(
                        "a new object is zero",
                        "%s at 0x%x has 0x%x in %s".formatted(object, object.address, bits, members.name(index)));
            }
            if (object.kind(index) != Kind.REF) {
                object.put(index, scramble((long) object.id << 20 | index));
            }
        }
        return object;
    }

    /** Creates an object that only a member of a reachable one leads to. */
    public ShadowObject addChild(ShadowObject holder, int index, Specimen specimen, int length) {
        ShadowObject child = create(specimen, length);
        store(holder, index, child, Way.PLAIN);
        return child;
    }

    /** Puts nodes in front of what a root holds, linked through their first member. */
    public void prepend(ShadowRoot list, int nodes) {
        for (int count = 0; count < nodes; count++) {
            ShadowObject node = create(Specimen.NODE, 0);
            store(node, 0, list.get(), Way.PLAIN);
            list.set(node);
        }
    }

    /** Allocates about this much garbage that has no shadow, and fills it with ones to dirty the memory. */
    public void churn(long bytes) {
        ArrayType longs = heap.arrayType(Kind.LONG);
        Memory memory = heap.model().memory();
        for (long left = bytes; left > 0; ) {
            int length = (int) (scramble(left) & 63);
            long elements = heap.addressOf(longs.allocate(mutator, length)) + longs.baseOffset();
            memory.fill(elements, (long) length * Long.BYTES, (byte) -1);
            left -= longs.sizeBytes(length);
        }
    }

    public void put(ShadowObject holder, int index, long bits) {
        synchronized (holder) {
            holder.put(index, scramble(bits));
        }
    }

    public @Nullable ShadowObject load(ShadowObject holder, int index, boolean isVolatile) {
        synchronized (holder) {
            int actual = holder.members.getRef(mutator, holder.ref, index, isVolatile);
            requireSlotHeld(actual == refOf(holder.targets[index]), holder, index);
            return holder.targets[index];
        }
    }

    public void store(ShadowObject holder, int index, @Nullable ShadowObject target, Way way) {
        synchronized (holder) {
            int expected = refOf(holder.targets[index]);
            requireSlotHeld(
                    holder.members.setRef(mutator, holder.ref, index, expected, refOf(target), way), holder, index);
            holder.targets[index] = target;
        }
        shadow.writes.increment();
    }

    /** As {@link System#arraycopy}, between arrays of one kind. */
    public void copy(ShadowObject source, int from, ShadowObject target, int to, int count) {
        ArrayType type = (ArrayType) source.type();
        synchronized (source.id < target.id ? source : target) {
            synchronized (source.id < target.id ? target : source) {
                type.copy(mutator, source.ref, from, target.ref, to, count);
                if (type.element() == Kind.REF) {
                    System.arraycopy(source.targets, from, target.targets, to, count);
                } else {
                    System.arraycopy(source.values, from, target.values, to, count);
                }
            }
        }
        shadow.writes.increment();
    }

    public void refer(Strength strength, ShadowObject target) {
        shadow.references.add(heap, strength, target);
    }

    /** Reads one of the references that are not cleared; any number stands for one. */
    public @Nullable ShadowObject follow(int number) {
        return shadow.references.follow(mutator, number);
    }

    public void pin(ShadowObject object) {
        GlobalRoot pin = heap.pin(object.ref);
        ShadowRoot root = new ShadowRoot("a pin", pin::get, _ -> {});
        root.set(object);
        shadow.roots.add(root);
        shadow.pins.add(new ShadowHeap.Pin(pin, root, object));
    }

    /** Releases the heap's oldest pin; false if it has none. */
    public boolean unpin() {
        ShadowHeap.Pin oldest = shadow.pins.poll();
        if (oldest != null) {
            shadow.roots.remove(oldest.root());
            oldest.pin().close();
        }
        return oldest != null;
    }

    /** Asks for the identity hash, and checks it against the last answer. A safepoint. */
    public int hash(ShadowObject object) {
        int known = object.hash;
        int hash = heap.identityHash(mutator, object.ref);
        require(known == 0 || known == hash, "an identity hash never changes", "%s had 0x%x", object, known);
        object.hash = hash;
        return hash;
    }

    /** Takes the object's lock, which keeps it alive. A safepoint. */
    public void lock(ShadowObject object) {
        int ref = heap.locks().lock(mutator, object.ref);
        require(ref == object.ref, "every root follows its object", "locking %s gave 0x%x", object, ref);
        ShadowRoot root = new ShadowRoot("a lock of " + mutator, object::ref, _ -> {});
        root.set(object);
        locks.add(root);
        shadow.roots.add(root);
    }

    /** The object of the latest lock that is still held. */
    public @Nullable ShadowObject lastLocked() {
        return locks.isEmpty() ? null : locks.getLast().get();
    }

    /** Releases the latest lock; false if none is held. */
    public boolean unlock() {
        ShadowObject object = lastLocked();
        if (object != null) {
            require(heap.locks().holdsLock(mutator, object.ref), "a held lock stays held", "%s lost its", object);
            heap.locks().unlock(mutator, object.ref);
            shadow.roots.remove(locks.removeLast());
        }
        return object != null;
    }

    /** Lets other threads run and collect. */
    public void yieldBlocked() {
        mutator.beginBlocking();
        LockSupport.parkNanos(1);
        mutator.endBlocking();
    }

    public void collect() {
        heap.collect(mutator);
    }

    public void collectYoung() {
        heap.collectYoung(mutator);
    }

    /** Runs a task on several new threads, blocking meanwhile. */
    public void fork(int threads, IntConsumer task) {
        mutator.beginBlocking();
        try {
            Crew.run(threads, Crew.FOR_EVER, task);
        } finally {
            mutator.endBlocking();
        }
    }

    /** Stops the heap, verifies it and compares it with its shadow. Returns what roots and references lead to. */
    public List<ShadowObject> audit() {
        heap.verify(mutator);
        return heap.inspect(mutator, _ -> shadow.audit(null));
    }

    void unlockAll() {
        while (!locks.isEmpty()) {
            unlock();
        }
    }

    void leave() {
        shadow.roots.removeAll(slots);
        shadow.roots.removeAll(locks);
    }

    private static void requireSlotHeld(boolean held, ShadowObject holder, int index) {
        if (!held) {
            throw new ContractViolation(
                    "a slot holds what was last written to it",
                    "%s%s at 0x%x does not hold %s"
                            .formatted(holder, holder.members.name(index), holder.address, holder.targets[index]));
        }
    }

    private static long scramble(long number) {
        long product = (number + 1) * SCRAMBLE;
        return product ^ product >>> 32;
    }
}
