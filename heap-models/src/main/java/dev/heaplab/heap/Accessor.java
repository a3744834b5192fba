package dev.heaplab.heap;

import dev.heaplab.collector.Barrier;
import dev.heaplab.model.ObjectModel;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * The fast paths that a heap's types and fields share. It has no API of its own.
 *
 * @param checked whether each access also checks the object's type, as {@link HeapConfig#verify} asks
 * @param poison present if so
 */
public record Accessor(
        ObjectModel model,
        Barrier barrier,
        Types types,
        boolean checked,
        @Nullable Poison poison) {

    /** Allocates, zeroes and writes the header. */
    long create(Mutator mutator, long sizeBytes, int typePointer) {
        prepare(mutator);
        long address = mutator.allocate(sizeBytes, types);
        model.initialize(address, sizeBytes, typePointer);
        return address;
    }

    /** As {@link #create}, but returns 0 where that could reach a safepoint. */
    long tryCreate(Mutator mutator, long sizeBytes, int typePointer) {
        long address = hasHandle(mutator) ? mutator.allocateInline(sizeBytes) : 0;
        if (address != 0) {
            model.initialize(address, sizeBytes, typePointer);
        }
        return address;
    }

    /** The reference to a new object. The fence keeps a thread that gets it by a race from seeing no header. */
    int publish(Mutator mutator, long address, int typePointer) {
        int ref = model.slotsHoldAddresses() ? ObjectModel.compress(address) : newHandle(mutator, address, typePointer);
        VarHandle.storeStoreFence();
        return ref;
    }

    long addressOf(int ref) {
        requireNonNull(ref);
        return model.addressOf(ref);
    }

    void requireNonNull(int ref) {
        if (ref == Heap.NULL) {
            throw new NullPointerException("null heap reference");
        }
    }

    /** The type of an object that a mutator uses, for a checked access. */
    Type checkedTypeOf(int ref) {
        requireNonNull(ref);
        if (poison != null) {
            poison.check(ref);
        }
        return typeAt(model.addressOf(ref));
    }

    Type typeAt(long address) {
        return types.get(model.typePointer(address, model.mark(address)), address);
    }

    int read(Mutator mutator, long holder, long slot) {
        return barrier.onRead(mutator.context, holder, slot, model.readRef(slot));
    }

    /** The JIT drops the load of the old value where the barrier has no use for it. */
    void write(Mutator mutator, long holder, long slot, int ref) {
        int oldRef = model.readRef(slot);
        model.writeRef(slot, ref);
        barrier.onWrite(mutator.context, holder, slot, oldRef, ref);
    }

    int readVolatile(Mutator mutator, long holder, long slot) {
        int ref = model.readRef(slot);
        VarHandle.acquireFence();
        return barrier.onRead(mutator.context, holder, slot, ref);
    }

    boolean compareAndSet(Mutator mutator, long holder, long slot, int expected, int ref) {
        boolean set = model.compareAndSetRef(slot, expected, ref);
        if (set) {
            barrier.onWrite(mutator.context, holder, slot, expected, ref);
        }
        return set;
    }

    int getAndSet(Mutator mutator, long holder, long slot, int ref) {
        while (true) {
            int oldRef = readVolatile(mutator, holder, slot);
            if (compareAndSet(mutator, holder, slot, oldRef, ref)) {
                return oldRef;
            }
        }
    }

    /** The handle is reserved first, because that may collect, and a new object has no root yet. */
    private void prepare(Mutator mutator) {
        if (!hasHandle(mutator)) {
            mutator.reserveHandles();
        }
    }

    private boolean hasHandle(Mutator mutator) {
        if (checked) {
            mutator.requireHeap(types);
        }
        return model.slotsHoldAddresses() || !mutator.handles.isEmpty();
    }

    private int newHandle(Mutator mutator, long address, int typePointer) {
        return HandlePool.bind(model, mutator.handles.take(), address, typePointer);
    }
}
