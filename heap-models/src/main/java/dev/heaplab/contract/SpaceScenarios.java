package dev.heaplab.contract;

import static dev.heaplab.verdict.ContractViolation.require;

import dev.heaplab.collector.Trait;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapStatistics;
import dev.heaplab.heap.OutOfHeapException;
import dev.heaplab.layout.Kind;
import dev.heaplab.verdict.ContractViolation;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/** Programs that fill, fragment and resize a heap. The shadow heap judges each collection. */
final class SpaceScenarios {
    /** Any collector holds this fraction of its heap, whatever it loses to copy reserves, rounding and handles. */
    private static final int USABLE_FRACTION = 5;

    private SpaceScenarios() {}

    static void outOfMemory(Actor actor) {
        ShadowHeap shadow = actor.shadow();
        for (int round = 0; round < (shadow.has(Trait.NEVER_COLLECTS) ? 1 : 2); round++) {
            try {
                shadow.heap().arrayType(Kind.LONG).allocate(actor.mutator(), Integer.MAX_VALUE);
                throw new ContractViolation("an object larger than the heap is refused", "one of 16 GiB was not");
            } catch (OutOfHeapException expected) {
                requireWellFilled(actor, fill(actor, actor.slot(0), _ -> 40));
            }
            actor.audit();
            actor.slot(0).set(null);
        }
    }

    /** The old generation is full of small holes, and each round's survivors are larger than those. */
    static void promotionFailure(Actor actor) {
        for (int round = 1; round <= 3; round++) {
            int length = 30 * round;
            fill(actor, actor.slot(0), count -> length + count % 7);
            ShadowObject link = actor.slot(0).get();
            for (int count = 0; link != null; link = actor.load(link, 0, false), count++) {
                if (count % 3 == round - 1) {
                    actor.store(link, 1, null, Way.PLAIN);
                }
            }
        }
        actor.collectYoung();
    }

    /** Runs of objects whose size is a power of two, or one word off, fill blocks and then each other's holes. */
    static void exactFits(Actor actor) {
        ArrayType bytes = actor.shadow().heap().arrayType(Kind.BYTE);
        for (int size = 32; size <= 65_536; size *= 2) {
            int length = size - bytes.baseOffset();
            ShadowObject run = actor.slot(0).keep(actor.create(Specimen.REFS, Math.clamp(65_536 / size + 1, 3, 300)));
            for (int index = 0; index < run.size(); index++) {
                actor.addChild(run, index, Specimen.BYTES, length);
            }
            for (int index = 0; index < run.size(); index += 2) {
                actor.store(run, index, null, Way.PLAIN);
            }
            actor.collect();
            for (int index = 0; index < run.size(); index += 2) {
                actor.addChild(run, index, Specimen.BYTES, length + new int[] {1, 0, -8, -7}[index / 2 % 4]);
            }
            actor.collectYoung();
        }
    }

    static void budget(Actor actor) {
        long maxBytes = actor.shadow().maxBytes();
        long liveBytes = fill(actor, actor.slot(0), count -> count % 50 == 49 ? 2000 : 60);
        HeapStatistics statistics = actor.shadow().heap().statistics();
        require(
                liveBytes <= statistics.heldBytes() && statistics.capacityBytes() <= maxBytes,
                "the heap stays within its budget",
                "%d bytes are live in a heap of %d, whose budget is %d with %d charged",
                liveBytes,
                maxBytes,
                statistics.capacityBytes(),
                statistics.heldBytes());
    }

    static void growthAndReturn(Actor actor) {
        Heap heap = actor.shadow().heap();
        long maxBytes = actor.shadow().maxBytes();
        long minBytes = heap.statistics().capacityBytes();
        require(minBytes < maxBytes, "a heap starts at its minimum", "it has %d bytes", minBytes);
        requireWellFilled(actor, fill(actor, actor.slot(0), _ -> 400));
        long grownBytes = heap.statistics().capacityBytes();
        require(grownBytes == maxBytes, "a heap grows before it runs out", "it has %d bytes", grownBytes);
        if (!actor.shadow().has(Trait.NEVER_COLLECTS)) {
            long residentBefore = heap.model().memory().residentBytes();
            actor.slot(0).set(null);
            actor.collect();
            actor.collect();
            long capacityBytes = heap.statistics().capacityBytes();
            long residentBytes = heap.model().memory().residentBytes();
            require(
                    capacityBytes <= 2 * minBytes && residentBytes <= 3 * minBytes,
                    "an empty heap gives its memory back",
                    "its capacity is %d, and %d of %d bytes are still resident",
                    capacityBytes,
                    residentBytes,
                    residentBefore);
            actor.prepend(actor.slot(0), 1000);
        }
    }

    /** Objects of all types and many sizes, of which more die before each collection. */
    static void survivorsAmongGarbage(Actor actor) {
        ShadowObject all = actor.slot(0).keep(actor.create(Specimen.REFS, 600));
        for (int stride = 2; stride <= 5; stride++) {
            for (int index = 0; index < all.size(); index += stride - 1) {
                actor.addChild(all, index, Specimen.of(index), index % 100 == 99 ? 5000 : index % 30);
                actor.churn(index % 200);
            }
            for (int index = 0; index < all.size(); index += stride) {
                actor.store(all, index, null, Way.PLAIN);
            }
            actor.collect();
        }
    }

    /** Only their pins hold them, and they lie thinly among garbage, where a collector would like to evacuate. */
    static void pins(Actor actor) {
        for (int count = 0; count < 40; count++) {
            ShadowObject object = actor.create(Specimen.WIDE, 0);
            actor.pin(object);
            actor.addChild(object, 0, Specimen.of(count), count);
            actor.churn(8000);
        }
        actor.collectYoung();
        survivorsAmongGarbage(actor);
        while (actor.unpin()) {
            actor.collect();
        }
    }

    static void refusedPin(Actor actor) {
        try {
            actor.pin(actor.create(Specimen.NODE, 0));
        } catch (UnsupportedOperationException expected) {
            return;
        }
        throw new ContractViolation("a collector that does not declare PINS refuses to pin", "it did not");
    }

    /**
     * Adds links to a list until the heap is full. Each holds an array of longs.
     *
     * @return the bytes added
     */
    static long fill(Actor actor, ShadowRoot list, IntUnaryOperator lengths) {
        Heap heap = actor.shadow().heap();
        long maxBytes = actor.shadow().maxBytes();
        long bytes = 0;
        try {
            for (int count = 0; bytes <= maxBytes; count++) {
                actor.prepend(list, 1);
                ShadowObject link = Objects.requireNonNull(list.get());
                ShadowObject load = actor.addChild(link, 1, Specimen.LONGS, lengths.applyAsInt(count));
                bytes += heap.sizeBytes(link.ref) + heap.sizeBytes(load.ref);
            }
        } catch (OutOfHeapException full) {
            return bytes;
        }
        throw new ContractViolation(
                "the heap stays within its budget", "%d bytes are live in a heap of %d".formatted(bytes, maxBytes));
    }

    private static void requireWellFilled(Actor actor, long liveBytes) {
        long maxBytes = actor.shadow().maxBytes();
        require(
                liveBytes >= maxBytes / USABLE_FRACTION,
                "a heap is out of memory only when it is well filled",
                "%d of %d bytes are live, and the collector counts %d as used",
                liveBytes,
                maxBytes,
                actor.shadow().heap().usedBytes());
    }
}
