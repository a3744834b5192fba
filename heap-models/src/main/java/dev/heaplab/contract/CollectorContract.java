package dev.heaplab.contract;

import static dev.heaplab.collector.Trait.COMPACTS;
import static dev.heaplab.collector.Trait.CONCURRENT;
import static dev.heaplab.collector.Trait.KEEPS_ORDER;
import static dev.heaplab.collector.Trait.NEVER_COLLECTS;
import static dev.heaplab.collector.Trait.NEVER_MOVES;
import static dev.heaplab.collector.Trait.PARALLEL;
import static dev.heaplab.collector.Trait.PINS;
import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;

import dev.heaplab.contract.Action.Verb;
import dev.heaplab.verdict.Shrinks;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.Example;

/**
 * The properties that every collector must have. A test extends this class and implements {@link #collector()}. Each
 * property runs on a {@link ShadowHeap}, which checks graph, data, references and declared traits after every pause.
 */
public abstract class CollectorContract extends CollectorContractBase {
    private static final long HEAP_BYTES = 2 * MIB;
    private static final int MAX_ACTIONS = 300;
    private static final Action YOUNG = Action.of(Verb.COLLECT_YOUNG, 0, 0);
    private static final Action FULL = Action.of(Verb.COLLECT, 0, 0);

    protected CollectorContract() {}

    @Example
    @Shrinks
    public void anyScriptAgreesWithTheShadow() {
        SplittableRandom random = random("scripts");
        List<Variant> variants = STRESS ? matrix().whole() : cover();
        int count = Math.max(effort(50, 200), variants.size());
        // Short ones come first, because they shrink best.
        for (int number = 0; number < count; number++) {
            script(
                    variants.get(number % variants.size()),
                    HEAP_BYTES,
                    actions(random, 30 + MAX_ACTIONS * number / count));
        }
    }

    @Example
    public void scriptsOnThreadsThatShareObjectsAgreeWithTheShadow() {
        SplittableRandom random = random("crews");
        race(
                "crews",
                HEAP_BYTES,
                actor -> Script.runTogether(
                        actor,
                        Stream.generate(() -> actions(random, MAX_ACTIONS / 2))
                                .limit(4)
                                .toList()));
    }

    @Example
    @Shrinks
    public void scriptsAgreeWithTheShadowInATinyHeap() {
        SplittableRandom random = random("tiny");
        some("tiny").forEach(variant -> script(variant, 256 * KIB, actions(random, MAX_ACTIONS)));
    }

    @Example
    @Shrinks
    public void scriptsAgreeWithTheShadowInALargeHeap() {
        SplittableRandom random = random("large");
        some("large").forEach(variant -> script(variant, 32 * MIB, actions(random, MAX_ACTIONS / 2)));
    }

    @Example
    public void garbageCyclesAreReclaimedAndTheirMemoryIsZeroedForReuse() {
        excludes(NEVER_COLLECTS);
        scenario("garbageCycles", MIB, GraphScenarios::garbageCycles);
    }

    @Example
    public void bulkCopiesAndAtomicUpdatesPassTheBarrier() {
        excludes(NEVER_COLLECTS);
        scenario("youngObjectsInOldOnes", HEAP_BYTES, GraphScenarios::youngObjectsInOldOnes);
    }

    @Example
    public void hashesAndHeldLocksSurviveMoves() {
        excludes(NEVER_COLLECTS);
        scenario("hashesAndLocks", HEAP_BYTES, GraphScenarios::hashesAndLocks);
    }

    @Example
    public void anObjectWithManyHoldersIsCopiedOnceAndWhole() {
        excludes(NEVER_COLLECTS);
        if (declares(PARALLEL)) {
            race("manyHolders", 7 * MIB, GraphScenarios::manyHolders);
        } else {
            scenario("manyHolders", 7 * MIB, GraphScenarios::manyHolders);
        }
    }

    @Example
    @Shrinks
    public void longListsAndWideArraysAreTracedToTheEnd() {
        excludes(NEVER_COLLECTS);
        // Too deep for a thread's stack, and too wide for a work list of fixed size.
        List<Action> script = List.of(Action.of(Verb.LIST, 0, 40_000), Action.of(Verb.FAN, 1, 20_000), YOUNG, FULL);
        some("deepAndWide").forEach(variant -> script(variant, 32 * MIB, script));
    }

    @Example
    public void youngCollectionsKeepOldAndLargeObjects() {
        excludes(NEVER_COLLECTS);
        scenario("oldAndLarge", HEAP_BYTES, GraphScenarios::oldAndLarge);
    }

    @Example
    public void weakSoftAndPhantomReferencesAreForwardedOrClearedAndQueued() {
        excludes(NEVER_COLLECTS);
        scenario("references", MIB, GraphScenarios::references);
    }

    @Example
    @Shrinks
    public void outOfMemoryFollowsAFullCollectionAndLeavesTheHeapUsable() {
        script(some("full").getFirst(), MIB, List.of(Action.of(Verb.FILL, 0, 60), YOUNG, FULL));
        scenario("outOfMemory", MIB, SpaceScenarios::outOfMemory);
    }

    @Example
    public void promotionIntoAFullHeapLosesNothing() {
        excludes(NEVER_COLLECTS);
        scenario("promotionFailure", MIB, SpaceScenarios::promotionFailure);
    }

    @Example
    public void objectsThatJustFitAHoleOrABlockStayApart() {
        excludes(NEVER_COLLECTS);
        scenario("exactFits", HEAP_BYTES, SpaceScenarios::exactFits);
    }

    @Example
    public void theHeapNeverUsesMoreThanItsBudget() {
        scenario("budget", MIB, SpaceScenarios::budget);
    }

    @Example
    public void theHeapGrowsToItsMaximumAndGivesMemoryBack() {
        some("growth")
                .forEach(variant -> scenario(
                        variant, variant.config(4 * MIB).minBytes(256 * KIB), SpaceScenarios::growthAndReturn));
    }

    @Example
    public void compactionLeavesNoHole() {
        needs(COMPACTS);
        scenario("survivorsAmongGarbage", HEAP_BYTES, SpaceScenarios::survivorsAmongGarbage);
    }

    @Example
    public void objectsKeepTheirOrder() {
        needs(KEEPS_ORDER);
        excludes(NEVER_COLLECTS);
        scenario("survivorsAmongGarbage", HEAP_BYTES, SpaceScenarios::survivorsAmongGarbage);
    }

    @Example
    public void noObjectMoves() {
        needs(NEVER_MOVES);
        excludes(NEVER_COLLECTS);
        scenario("survivorsAmongGarbage", HEAP_BYTES, SpaceScenarios::survivorsAmongGarbage);
    }

    @Example
    public void pinnedObjectsStayAliveAndInPlace() {
        needs(PINS);
        excludes(NEVER_COLLECTS);
        scenario("pins", HEAP_BYTES, SpaceScenarios::pins);
    }

    @Example
    public void pinningIsRefused() {
        excludes(PINS);
        scenario("refusedPin", HEAP_BYTES, SpaceScenarios::refusedPin);
    }

    @Example
    public void fieldsOverwrittenDuringConcurrentMarkingLoseNothing() {
        needs(CONCURRENT);
        scenario("shuffles", 6 * MIB, actor -> ThreadScenarios.shuffleDuringCycles(actor, seed()));
    }

    @Example
    public void threadsThatExitOrBlockNeverStallACollection() {
        excludes(NEVER_COLLECTS);
        race("exitsAndBlocks", HEAP_BYTES, ThreadScenarios::exitsAndBlocks);
    }

    @Example
    public void racingAtomicUpdatesLoseNoObject() {
        excludes(NEVER_COLLECTS);
        race("racingPushes", MIB, ThreadScenarios::racingPushes);
    }

    private static List<Action> actions(SplittableRandom random, int length) {
        return Action.random(random).limit(length).toList();
    }
}
