package dev.heaplab.heap;

import dev.heaplab.collector.Collector;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.PageSource;
import dev.heaplab.model.Descriptor;
import dev.heaplab.model.ObjectModel;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks every reachable object and reference of a stopped heap, and then the collector's own structures. */
final class Verifier {
    private final HeapWalk heap;
    private final ObjectModel model;
    private final Collector collector;
    private final PageSource pages;
    private final HandlePool handles;
    private final @Nullable Poison poison;
    private final Supplier<LockAudit> lockAudits;

    Verifier(
            HeapWalk heap,
            Collector collector,
            PageSource pages,
            HandlePool handles,
            @Nullable Poison poison,
            Supplier<LockAudit> lockAudits) {
        this.heap = heap;
        this.model = heap.model();
        this.collector = collector;
        this.pages = pages;
        this.handles = handles;
        this.poison = poison;
        this.lockAudits = lockAudits;
    }

    void verify() {
        LockAudit locks = lockAudits.get();
        Bitmap occupied = Traversal.newBitmap(model);
        try (Traversal traversal = new Traversal(heap)) {
            traversal.run(
                    ref -> {
                        String broken = checkObject(ref, occupied, locks);
                        if (broken != null) {
                            throw failure(broken, describe(ref), traversal);
                        }
                    },
                    (slot, ref) -> {
                        String broken = resolves(ref) ? collector.checkSlot(slot, model.addressOf(ref)) : null;
                        if (broken != null) {
                            throw failure(broken, traversal.describeSlot(traversal.currentRef(), slot), traversal);
                        }
                    });
        } finally {
            occupied.bits().close();
        }
        collector.verify();
    }

    /** The first invariant that the object breaks, or null. Each check makes the next one safe. */
    private @Nullable String checkObject(int ref, Bitmap occupied, LockAudit locks) {
        if (!model.slotsHoldAddresses() && !handles.isBound(ref)) {
            return "no reference dangles (its handle is free)";
        }
        long address = model.addressOf(ref);
        if (!resolves(ref) || !pages.holds(address, model.layout().headerBytes()) || !collector.contains(address)) {
            return "no reference dangles (it leads outside the allocated space)";
        }
        long mark = model.mark(address);
        if (MarkWord.isForwarded(mark)) {
            return "no reference leads to an object that was copied away";
        }
        int typePointer = model.typePointer(address, mark);
        if (!model.methodArea().contains(typePointer)) {
            return "every header names a type";
        }
        if (!model.slotsHoldAddresses() && handles.typePointer(ref) != typePointer) {
            return "a handle and its object's header name the same type";
        }
        if (Descriptor.isArray(model.descriptor(address)) && model.arrayLength(address) < 0) {
            return "no array has a negative length";
        }
        long end = address + model.sizeBytes(address);
        if (!pages.holds(address, end - address)) {
            return "every object lies in pages that the budget was charged for";
        }
        if (occupied.nextSet(address, end) < end) {
            return "no two objects overlap";
        }
        if (poison != null && poison.isPoisoned(address)) {
            return "no reference dangles (the weak phase said that its object was moved or freed)";
        }
        occupied.setRange(address, end);
        return locks.check(ref, mark);
    }

    private boolean resolves(int ref) {
        return (model.slotsHoldAddresses() || handles.isBound(ref))
                && model.addressOf(ref) >= pages.start()
                && model.addressOf(ref) < pages.end();
    }

    private String describe(int ref) {
        if (!resolves(ref)) {
            return "the reference to 0x%x".formatted(ObjectModel.expand(ref));
        }
        long address = model.addressOf(ref);
        long mark = model.mark(address);
        boolean typed = !MarkWord.isForwarded(mark) && model.methodArea().contains(model.typePointer(address, mark));
        return "%s@0x%x (mark word 0x%x)".formatted(typed ? heap.typeOf(ref).name() : "object", address, mark);
    }

    private static BrokenHeapException failure(String invariant, String where, Traversal traversal) {
        return new BrokenHeapException(
                "broken invariant \"%s\" at %s, reached by %s".formatted(invariant, where, traversal.path()));
    }
}
