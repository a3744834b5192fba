package dev.heaplab.contract;

import static dev.heaplab.verdict.ContractViolation.require;

import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Cause;
import dev.heaplab.heap.CollectionEvent;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapReference.Strength;
import dev.heaplab.model.ObjectModel;
import dev.heaplab.verdict.ContractViolation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One comparison of a stopped heap with its shadow. */
final class Audit {
    private final ShadowHeap shadow;
    private final ObjectModel model;
    private final int number;
    private final boolean full;
    private final boolean lastResort;
    private final List<ShadowObject> reached = new ArrayList<>();
    private int scanned;

    /** The event is the collection that has just ended, if one has. */
    Audit(ShadowHeap shadow, int number, @Nullable CollectionEvent event) {
        this.shadow = shadow;
        this.model = shadow.heap().model();
        this.number = number;
        this.full = event != null && event.scope() == Pause.Scope.FULL;
        this.lastResort = event != null && event.cause() == Cause.LAST_RESORT;
    }

    /** Returns every object that a root or a reference leads to. */
    List<ShadowObject> run() {
        shadow.references.drainQueue();
        shadow.roots.forEach(root -> reach(root.get(), root, 0));
        if (!lastResort) {
            reachReferents(true);
        }
        scan();
        shadow.references.entries().forEach(this::checkReference);
        if (full) {
            checkGarbageIsGone();
        }
        reachReferents(false);
        scan();
        checkPlaces();
        return reached;
    }

    private void reachReferents(boolean onlySoft) {
        for (ShadowReferences.Entry entry : shadow.references.entries()) {
            if (!onlySoft || entry.reference().strength() == Strength.SOFT) {
                reach(entry.target(), entry, 0);
            }
        }
    }

    private void reach(@Nullable ShadowObject object, Object from, int index) {
        if (object == null || object.audit == number) {
            return;
        }
        object.audit = number;
        object.reachedFrom = from;
        object.reachedAt = index;
        reached.add(object);
        if (object.ref == Heap.NULL) {
            throw new ContractViolation(
                    "no reachable object is freed", "0x%x, reached by %s".formatted(object.address, object.path()));
        }
    }

    private void scan() {
        for (; scanned < reached.size(); scanned++) {
            ShadowObject object = reached.get(scanned);
            for (int index = 0; index < object.targets.length; index++) {
                reach(object.targets[index], object, index);
            }
            compare(object);
        }
    }

    private void compare(ShadowObject object) {
        long address = model.addressOf(object.ref);
        if (model.typePointer(address, model.mark(address)) != object.type().pointer()
                || (object.type() instanceof ArrayType && model.arrayLength(address) != object.size())) {
            throw violation("an object keeps its type and length", object, "has another header");
        }
        if (object.hash != 0 && object.hash != model.layout().mark().hash(model.mark(address))) {
            throw violation("an identity hash never changes", object, "has lost 0x%x".formatted(object.hash));
        }
        for (int index = 0; index < object.size(); index++) {
            long actual = object.actual(model, address, index);
            if (actual != object.expected(index)) {
                throw violation(
                        "the reachable graph and its data stay the same",
                        object,
                        "has 0x%x in %s, not 0x%x"
                                .formatted(actual, object.members.name(index), object.expected(index)));
            }
        }
    }

    private void checkReference(ShadowReferences.Entry entry) {
        boolean reachable = entry.target().audit == number;
        if (entry.reference().isCleared()) {
            require(!reachable, "a reference to a reachable object is not cleared", "%s was", entry);
            shadow.references.expectInQueue(entry);
            shadow.tally.add("references cleared", 1);
        } else {
            require(reachable || !full, "a full collection clears references to garbage", "%s remains", entry);
        }
    }

    private void checkGarbageIsGone() {
        for (ShadowObject object : shadow.objects) {
            if (object.audit != number) {
                throw new ContractViolation(
                        "a full collection reclaims all garbage",
                        "the unreachable %s remains at 0x%x: it was traced, or sweepWeak was not told that it is dead"
                                .formatted(object, model.addressOf(object.ref)));
            }
        }
    }

    private void checkPlaces() {
        shadow.pins.forEach(pin -> checkUnmoved(pin.object(), "a pinned object stays in place"));
        if (shadow.has(Trait.NEVER_MOVES)) {
            reached.forEach(object -> checkUnmoved(object, "no object moves"));
        }
        List<ShadowObject> inOrder = new ArrayList<>(reached);
        inOrder.sort(Comparator.comparingLong(object -> model.addressOf(object.ref)));
        boolean compacted = full && shadow.has(Trait.COMPACTS) && shadow.pins.isEmpty();
        boolean ordered = shadow.has(Trait.KEEPS_ORDER);
        for (int index = 1; index < inOrder.size(); index++) {
            checkNeighbours(inOrder.get(index - 1), inOrder.get(index), compacted, ordered);
        }
        long moved = 0;
        for (ShadowObject object : reached) {
            moved += object.address == model.addressOf(object.ref) ? 0 : 1;
            object.address = model.addressOf(object.ref);
        }
        shadow.tally.add("objects moved", moved);
    }

    private void checkUnmoved(ShadowObject object, String invariant) {
        if (model.addressOf(object.ref) != object.address) {
            throw violation(invariant, object, "has moved");
        }
    }

    private void checkNeighbours(ShadowObject lower, ShadowObject upper, boolean compacted, boolean ordered) {
        long start = model.addressOf(lower.ref);
        long gapBytes = model.addressOf(upper.ref) - start - model.sizeBytes(start);
        if (gapBytes < 0) {
            throw violation("no two objects overlap", upper, "overlaps " + lower);
        }
        if (compacted && gapBytes > 0) {
            throw violation("compaction leaves no hole", upper, "lies " + gapBytes + " bytes after " + lower);
        }
        if (ordered && lower.address > upper.address) {
            throw violation("objects keep their order", upper, "now lies after " + lower);
        }
    }

    private ContractViolation violation(String invariant, ShadowObject object, String what) {
        return new ContractViolation(
                invariant,
                "%s at 0x%x (before: 0x%x) %s; reached by %s"
                        .formatted(object, model.addressOf(object.ref), object.address, what, object.path()));
    }
}
