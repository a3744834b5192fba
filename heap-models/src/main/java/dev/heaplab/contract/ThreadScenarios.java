package dev.heaplab.contract;

import static dev.heaplab.verdict.ContractViolation.require;

import dev.heaplab.heap.Field;
import dev.heaplab.heap.GlobalRoot;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapReference.Strength;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.layout.Kind;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** Programs whose threads race with each other and with the collector. */
final class ThreadScenarios {
    private static final int THREADS = 4;
    private static final int WANTED_CYCLES = 8;
    private static final int MAX_SHUFFLES = 40_000;

    private ThreadScenarios() {}

    /**
     * Threads move objects out of a large array and back in elsewhere, so that they slip behind a concurrent marker
     * unless the barrier tells it. Medium-lived objects keep the old generation filling.
     */
    static void shuffleDuringCycles(Actor actor, long seed) {
        ShadowHeap shadow = actor.shadow();
        ShadowObject large = actor.slot(0).keep(actor.create(Specimen.REFS, 3000));
        for (int index = 0; index < large.size(); index++) {
            actor.addChild(large, index, Specimen.NODE, 0);
        }
        // A marker reaches the array only at the end of this list, which gives the threads time.
        actor.prepend(actor.slot(0), 20_000);
        actor.collect();
        actor.fork(
                2,
                number -> shadow.act(own -> {
                    SplittableRandom random = new SplittableRandom(31 * seed + number);
                    for (int step = 0; step < MAX_SHUFFLES && !sawEnoughCycles(shadow); step++) {
                        shuffle(own, large, random);
                        if (step % 1000 == 0) {
                            own.collectYoung();
                        }
                    }
                }));
    }

    static void exitsAndBlocks(Actor actor) {
        ShadowHeap shadow = actor.shadow();
        AtomicInteger collectionsLeft = new AtomicInteger(40);
        actor.fork(THREADS, number -> {
            while (collectionsLeft.get() > 0) {
                shadow.act(own -> {
                    own.prepend(own.slot(0), 3);
                    shadow.global(number).set(own.slot(0).get());
                    if (number < 2) {
                        collectionsLeft.decrementAndGet();
                        own.collectYoung();
                    }
                    if (number % 2 == 0) {
                        own.yieldBlocked();
                    }
                });
            }
        });
        actor.fork(1, _ -> shadow.act(Actor::collectYoung));
        actor.collect();
    }

    /** A lock-free stack of numbered cells. It has no shadow, whose locks would keep the threads apart. */
    static void racingPushes(Actor actor) {
        Heap heap = actor.shadow().heap();
        ObjectType cell = heap.defineType("Cell", Kind.REF.field("next"), Kind.INT.field("number"));
        Field next = cell.field("next");
        Field number = cell.field("number");
        int pushes = 500;
        try (GlobalRoot stack = heap.newRoot("stack")) {
            stack.set(cell.allocate(actor.mutator()));
            actor.collect();
            actor.fork(
                    THREADS,
                    thread -> actor.shadow().act(own -> {
                        for (int count = 0; count < pushes; count++) {
                            own.churn(1000);
                            int pushed = cell.allocate(own.mutator());
                            number.setInt(pushed, thread * pushes + count);
                            push(own.mutator(), next, stack.get(), pushed);
                        }
                    }));
            BitSet found = new BitSet();
            int at = next.getRef(actor.mutator(), stack.get());
            for (; at != Heap.NULL && !found.get(number.getInt(at)); at = next.getRef(actor.mutator(), at)) {
                found.set(number.getInt(at));
            }
            require(
                    at == Heap.NULL && found.nextClearBit(0) == THREADS * pushes,
                    "racing updates lose nothing",
                    "%d of %d cells are on the stack",
                    found.cardinality(),
                    THREADS * pushes);
        }
    }

    private static void push(Mutator mutator, Field next, int stack, int cell) {
        int top;
        do {
            top = next.getRefVolatile(mutator, stack);
            next.setRef(mutator, cell, top);
        } while (!next.compareAndSetRef(mutator, stack, top, cell));
    }

    private static boolean sawEnoughCycles(ShadowHeap shadow) {
        return shadow.tally.get(ShadowHeap.CYCLES) >= WANTED_CYCLES
                && shadow.tally.get(ShadowHeap.CONCURRENT_WRITES) >= 2000;
    }

    private static void shuffle(Actor actor, ShadowObject large, SplittableRandom random) {
        int index = random.nextInt(large.size());
        ShadowRoot slot = actor.slot(random.nextInt(Actor.SLOTS));
        ShadowObject taken = actor.load(large, index, false);
        actor.store(large, index, slot.get(), Way.of(index));
        slot.set(taken);
        switch (random.nextInt(32)) {
            case 0 -> actor.copy(large, index, large, random.nextInt(large.size()), 1);
            case 1 -> actor.refer(Strength.WEAK, actor.addChild(large, index, Specimen.NODE, 0));
            case 2 -> slot.set(actor.follow(index));
            case 3, 4, 5, 6 -> actor.addChild(large, index, Specimen.LONGS, 40);
            case 7 -> actor.churn(4000);
            default -> actor.mutator().safepoint();
        }
    }
}
