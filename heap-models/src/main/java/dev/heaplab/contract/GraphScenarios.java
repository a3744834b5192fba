package dev.heaplab.contract;

import static dev.heaplab.verdict.ContractViolation.require;

import dev.heaplab.heap.HeapReference.Strength;
import dev.heaplab.layout.MarkWord;
import java.util.Objects;

/** Programs that build the graphs on which tracing goes wrong. The shadow heap judges each collection. */
final class GraphScenarios {
    private GraphScenarios() {}

    /** Several heaps' worth of dead rings pass through memory that garbage has filled with ones. */
    static void garbageCycles(Actor actor) {
        for (int round = 0; round < 16; round++) {
            actor.churn(actor.shadow().maxBytes() / 8);
            for (int count = 0; count < 200; count++) {
                ShadowObject ring = actor.slot(0).keep(actor.create(Specimen.WIDE, 0));
                ShadowObject back = actor.addChild(ring, 0, Specimen.DERIVED, 0);
                actor.store(back, back.find(0, true), ring, Way.PLAIN);
                actor.addChild(ring, 1, Specimen.of(count), count);
            }
        }
        actor.slot(0).set(null);
        actor.collect();
    }

    /** Each way to write is, in its turn, the only thing that tells the collector of a young object. */
    static void youngObjectsInOldOnes(Actor actor) {
        ShadowObject array = actor.slot(0).keep(actor.create(Specimen.REFS, 5000));
        ShadowObject wide = actor.slot(1).keep(actor.create(Specimen.WIDE, 0));
        tenure(actor);
        for (int turn = 0; turn < Way.values().length; turn++) {
            Way way = Way.of(turn);
            actor.store(array, 2000 * turn, actor.create(Specimen.MIXED, 0), way);
            actor.store(wide, 46 - turn, actor.create(Specimen.MIXED, 0), way);
            collectYoungTwice(actor);
        }
        ShadowObject source = actor.slot(2).keep(actor.create(Specimen.REFS, 700));
        for (int index = 0; index < source.size(); index++) {
            actor.addChild(source, index, Specimen.NODE, 0);
        }
        actor.copy(source, 0, array, 300, source.size());
        actor.slot(2).set(null);
        collectYoungTwice(actor);
        actor.addChild(array, 1, Specimen.NODE, 0);
        actor.copy(array, 0, array, 900, 1000);
        actor.store(array, 1, null, Way.PLAIN);
        collectYoungTwice(actor);
    }

    static void hashesAndLocks(Actor actor) {
        ShadowObject all = actor.slot(0).keep(actor.create(Specimen.REFS, 56));
        actor.churn(10_000);
        for (int index = 0; index < all.size(); index++) {
            ShadowObject object = actor.addChild(all, index, Specimen.of(index / 4), index);
            for (int depth = 0; depth < index % 3; depth++) {
                actor.lock(object);
            }
            if (index % 2 == 0) {
                actor.hash(object);
            }
            actor.churn(100);
        }
        collectYoungTwice(actor);
        for (int index = 0; index < all.size(); index++) {
            actor.hash(Objects.requireNonNull(all.target(index)));
        }
        actor.slot(0).set(null);
        tenure(actor);
    }

    /** Many arrays lead to the same objects in the same order, so that parallel workers meet on each. */
    static void manyHolders(Actor actor) {
        ShadowObject holders = actor.slot(0).keep(actor.create(Specimen.REFS, 8));
        for (int round = 0; round < 2; round++) {
            ShadowObject first = actor.addChild(holders, 0, Specimen.REFS, 12_000);
            for (int index = 0; index < first.size(); index++) {
                actor.addChild(first, index, index % 2 == 0 ? Specimen.NODE : Specimen.INTS, index % 12);
            }
            for (int holder = 1; holder < holders.size(); holder++) {
                actor.copy(first, 0, actor.addChild(holders, holder, Specimen.REFS, first.size()), 0, first.size());
            }
            collectYoungTwice(actor);
        }
        actor.collect();
    }

    static void fan(Actor actor, ShadowRoot root, int width) {
        ShadowObject array = root.keep(actor.create(Specimen.REFS, width));
        for (int index = 0; index < width; index++) {
            actor.addChild(actor.addChild(array, index, Specimen.NODE, 0), 1, Specimen.EMPTY, 0);
        }
    }

    static void oldAndLarge(Actor actor) {
        int largeLength = (int) actor.shadow().maxBytes() / 16 / Long.BYTES;
        actor.prepend(actor.slot(0), 200);
        ShadowObject old = Objects.requireNonNull(actor.slot(0).get());
        actor.addChild(old, 1, Specimen.LONGS, largeLength);
        tenure(actor);
        for (int round = 0; round < 6; round++) {
            ShadowObject young = actor.slot(1).keep(actor.create(Specimen.NODE, 0));
            ShadowObject large = actor.addChild(young, 0, Specimen.REFS, largeLength);
            actor.addChild(large, largeLength - 1, Specimen.MIXED, 0);
            actor.collectYoung();
            actor.churn(actor.shadow().maxBytes() / 4);
        }
    }

    static void references(Actor actor) {
        ShadowObject kept = actor.slot(0).keep(actor.create(Specimen.REFS, 18));
        for (int index = 0; index < kept.size(); index++) {
            if (index == kept.size() / 2) {
                tenure(actor);
            }
            actor.churn(1000);
            ShadowObject target = actor.addChild(kept, index, Specimen.NODE, 0);
            actor.refer(Action.choose(Strength.values(), index), target);
            actor.refer(Strength.WEAK, actor.addChild(target, 0, Specimen.MIXED, 0));
        }
        for (int index = 0; index < kept.size(); index += 2) {
            actor.store(kept, index, null, Way.PLAIN);
        }
        for (Runnable collection : new Runnable[] {actor::collectYoung, actor::collect}) {
            collection.run();
            for (int number = 0; number < 2 * kept.size(); number++) {
                actor.slot(1).set(actor.follow(number));
            }
            actor.slot(1).set(null);
        }
        actor.slot(0).set(null);
        SpaceScenarios.fill(actor, actor.slot(2), _ -> 500);
        int left = actor.shadow().references.entries().size();
        require(left == 0, "soft references are cleared before out-of-memory", "%d references remain", left);
    }

    /** Makes every live object old, in any collector that has generations. */
    static void tenure(Actor actor) {
        for (int age = 0; age <= MarkWord.MAX_AGE; age++) {
            actor.collectYoung();
        }
        actor.collect();
    }

    /** The second finds what the first copied and then forgot to remember. */
    private static void collectYoungTwice(Actor actor) {
        actor.collectYoung();
        actor.churn(20_000);
        actor.collectYoung();
    }
}
