package dev.heaplab.heap;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.PageSource;
import dev.heaplab.model.ObjectModel;
import java.util.BitSet;
import java.util.function.LongUnaryOperator;

/**
 * Under {@link HeapConfig#verify}, makes every place that an object has left unusable. It has no API of its own.
 *
 * <p>A collector may keep its own data in a freed block, so the poison of single objects is in a side table, which
 * follows them through the weak phase. Pages that the collector has given back are overwritten too.
 */
public final class Poison {
    static final String HINT = "was a raw reference held across a safepoint?";

    private static final byte PATTERN = (byte) 0xDB;
    private static final long GRANULE_BYTES = 1L << ObjectModel.REF_SHIFT;

    private final ObjectModel model;
    private final PageSource pages;
    private final HandlePool handles;
    /** The pages in which an object began before this pause. */
    private final BitSet inhabited = new BitSet();

    private Bitmap objects;
    private Bitmap spare;
    /** No object has ever begun above this, save those that are newer than the last pause. */
    private long end;

    Poison(ObjectModel model, PageSource pages, HandlePool handles) {
        this.model = model;
        this.pages = pages;
        this.handles = handles;
        this.objects = Traversal.newBitmap(model);
        this.spare = Traversal.newBitmap(model);
    }

    /** Refuses a place that has an object in it, before the new one overwrites its header. */
    void allocated(long address, long sizeBytes) {
        model.memory().checkRange(address, sizeBytes);
        long other = objects.nextSet(address, address + sizeBytes);
        if (other < address + sizeBytes) {
            throw new BrokenHeapException(
                    "broken invariant \"no two objects overlap\": the new 0x%x to 0x%x covers the object at 0x%x"
                            .formatted(address, address + sizeBytes, other));
        }
        objects.setAtomically(address);
    }

    boolean isPoisoned(long address) {
        return address < pages.start() || address >= pages.end() || !objects.get(address);
    }

    /** Throws unless a reference that is not null leads to an object. */
    void check(int ref) {
        if (!(model.slotsHoldAddresses() || handles.isBound(ref)) || isPoisoned(model.addressOf(ref))) {
            throw new BrokenHeapException(
                    "stale reference to 0x%x, which is poisoned: its object was moved or freed; %s"
                            .formatted(ObjectModel.expand(ref), HINT));
        }
    }

    void beginPause() {
        end = Math.max(end, pages.heldEnd());
    }

    void sweep(LongUnaryOperator fate) {
        long oldEnd = end;
        for (long at = objects.nextSet(pages.start(), oldEnd); at < oldEnd; at = next(at, oldEnd)) {
            objects.clear(at);
            inhabited.set((int) (at / PAGE_BYTES));
            long moved = fate.applyAsLong(at);
            if (moved >= pages.start() && moved < pages.end()) {
                spare.set(moved);
                end = Math.max(end, moved + GRANULE_BYTES);
            }
        }
        Bitmap swept = spare;
        spare = objects;
        objects = swept;
    }

    void endPause() {
        inhabited.stream()
                .mapToLong(page -> page * PAGE_BYTES)
                .filter(page -> !pages.holds(page, PAGE_BYTES))
                .forEach(page -> model.memory().fill(page, PAGE_BYTES, PATTERN));
        inhabited.clear();
    }

    void close() {
        objects.bits().close();
        spare.bits().close();
    }

    private long next(long address, long limit) {
        return objects.nextSet(address + GRANULE_BYTES, limit);
    }
}
