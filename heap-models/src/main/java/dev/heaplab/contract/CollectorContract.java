package dev.heaplab.contract;

import static dev.heaplab.collector.Trait.COMPACTS;
import static dev.heaplab.collector.Trait.CONCURRENT;
import static dev.heaplab.collector.Trait.KEEPS_ORDER;
import static dev.heaplab.collector.Trait.NEVER_COLLECTS;
import static dev.heaplab.collector.Trait.NEVER_MOVES;
import static dev.heaplab.collector.Trait.PINS;
import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;

import dev.heaplab.collector.CollectorPlugin;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.PropagationMode;

/**
 * The properties that every collector must have. A test extends this class and implements {@link #collector()}. Each
 * property runs on a {@link ShadowHeap}, which checks graph, data, references and declared traits after every pause.
 */
@AddLifecycleHook(value = ContractHook.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
public abstract class CollectorContract {
    static final boolean STRESS = Boolean.getBoolean("heaplab.stress");
    static final long SEED = Long.getLong("heaplab.seed", 1);

    private static final long HEAP_BYTES = 2 * MIB;
    private static final int MAX_ACTIONS = 300;
    private static final Map<Class<?>, List<Variant>> COVERS = new ConcurrentHashMap<>();

    protected CollectorContract() {}

    /** The plugin under test. */
    protected abstract CollectorPlugin collector();

    /** Override to {@linkplain Matrix#vary vary} the collector's own parameters too. */
    protected Matrix matrix() {
        return Matrix.of(collector());
    }

    @Property
    @Applies(everywhere = true)
    public void anyScriptAgreesWithTheShadow(@ForAll("all") Variant variant, @ForAll("scripts") List<Action> script) {
        ShadowHeap.check(variant.config(HEAP_BYTES), actor -> Script.run(actor, script));
    }

    @Property
    public void scriptsOnThreadsThatShareObjectsAgreeWithTheShadow(
            @ForAll("some") Variant variant, @ForAll("crews") List<List<Action>> scripts) {
        ShadowHeap.check(variant.config(HEAP_BYTES), actor -> Script.runTogether(actor, scripts));
    }

    @Property
    public void scriptsAgreeWithTheShadowInATinyHeap(
            @ForAll("some") Variant variant, @ForAll("scripts") List<Action> script) {
        ShadowHeap.check(variant.config(256 * KIB), actor -> Script.run(actor, script));
    }

    @Property
    public void scriptsAgreeWithTheShadowInALargeHeap(
            @ForAll("some") Variant variant, @ForAll("scripts") List<Action> script) {
        ShadowHeap.check(variant.config(32 * MIB), actor -> Script.run(actor, script));
    }

    @Property
    @Applies(without = NEVER_COLLECTS)
    public void garbageCyclesAreReclaimedAndTheirMemoryIsZeroedForReuse(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(MIB), GraphScenarios::garbageCycles);
    }

    @Property
    @Applies(without = NEVER_COLLECTS)
    public void bulkCopiesAndAtomicUpdatesPassTheBarrier(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(HEAP_BYTES), GraphScenarios::youngObjectsInOldOnes);
    }

    @Property
    @Applies(without = NEVER_COLLECTS)
    public void hashesAndHeldLocksSurviveMoves(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(HEAP_BYTES), GraphScenarios::hashesAndLocks);
    }

    @Property
    @Applies(without = NEVER_COLLECTS)
    public void anObjectWithManyHoldersIsCopiedOnceAndWhole(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(7 * MIB), GraphScenarios::manyHolders);
    }

    @Property
    @Applies(without = NEVER_COLLECTS)
    public void longListsAndWideArraysAreTracedToTheEnd(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(32 * MIB), GraphScenarios::deepAndWide);
    }

    @Property
    @Applies(without = NEVER_COLLECTS)
    public void youngCollectionsKeepOldAndLargeObjects(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(HEAP_BYTES), GraphScenarios::oldAndLarge);
    }

    @Property
    @Applies(without = NEVER_COLLECTS)
    public void weakSoftAndPhantomReferencesAreForwardedOrClearedAndQueued(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(MIB), GraphScenarios::references);
    }

    @Property
    public void outOfMemoryFollowsAFullCollectionAndLeavesTheHeapUsable(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(MIB), SpaceScenarios::outOfMemory);
    }

    @Property
    @Applies(without = NEVER_COLLECTS)
    public void promotionIntoAFullHeapLosesNothing(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(MIB), SpaceScenarios::promotionFailure);
    }

    @Property
    @Applies(without = NEVER_COLLECTS)
    public void objectsThatJustFitAHoleOrABlockStayApart(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(HEAP_BYTES), SpaceScenarios::exactFits);
    }

    @Property
    public void theHeapNeverUsesMoreThanItsBudget(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(MIB), SpaceScenarios::budget);
    }

    @Property
    public void theHeapGrowsToItsMaximumAndGivesMemoryBack(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(4 * MIB).minBytes(256 * KIB), SpaceScenarios::growthAndReturn);
    }

    @Property
    @Applies(with = COMPACTS)
    public void compactionLeavesNoHole(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(HEAP_BYTES), SpaceScenarios::survivorsAmongGarbage);
    }

    @Property
    @Applies(with = KEEPS_ORDER, without = NEVER_COLLECTS)
    public void objectsKeepTheirOrder(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(HEAP_BYTES), SpaceScenarios::survivorsAmongGarbage);
    }

    @Property
    @Applies(with = NEVER_MOVES, without = NEVER_COLLECTS)
    public void noObjectMoves(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(HEAP_BYTES), SpaceScenarios::survivorsAmongGarbage);
    }

    @Property
    @Applies(with = PINS, without = NEVER_COLLECTS)
    public void pinnedObjectsStayAliveAndInPlace(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(HEAP_BYTES), SpaceScenarios::pins);
    }

    @Property
    @Applies(without = PINS)
    public void pinningIsRefused(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(HEAP_BYTES), SpaceScenarios::refusedPin);
    }

    @Property
    @Applies(with = CONCURRENT)
    public void fieldsOverwrittenDuringConcurrentMarkingLoseNothing(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(6 * MIB), ThreadScenarios::shuffleDuringCycles);
    }

    @Property
    @Applies(without = NEVER_COLLECTS)
    public void threadsThatExitOrBlockNeverStallACollection(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(HEAP_BYTES), ThreadScenarios::exitsAndBlocks);
    }

    @Property
    @Applies(without = NEVER_COLLECTS)
    public void racingAtomicUpdatesLoseNoObject(@ForAll("some") Variant variant) {
        ShadowHeap.check(variant.config(MIB), ThreadScenarios::racingPushes);
    }

    @Provide("all")
    protected final Arbitrary<Variant> allInTurn() {
        return inTurn(all());
    }

    @Provide("some")
    protected final Arbitrary<Variant> someInTurn() {
        return inTurn(cover());
    }

    @Provide
    protected final Arbitrary<List<List<Action>>> crews() {
        return scripts().list().ofSize(4);
    }

    /** Lists of actions, which shrink to fewer and simpler ones. */
    @Provide
    public static Arbitrary<List<Action>> scripts() {
        return Arbitraries.fromGenerator(random -> new ShrinkableScript(
                Action.random(random).limit(random.nextInt(MAX_ACTIONS)).toList()));
    }

    final List<Variant> cover() {
        return COVERS.computeIfAbsent(getClass(), _ -> matrix().pairwise(SEED));
    }

    final List<Variant> all() {
        return STRESS ? matrix().whole() : cover();
    }

    /** Starts at a random variant and goes round, so that as many tries as there are variants miss none. */
    private static Arbitrary<Variant> inTurn(List<Variant> variants) {
        AtomicInteger next = new AtomicInteger(-1);
        return Arbitraries.fromGenerator(random -> {
            next.compareAndSet(-1, random.nextInt(variants.size()));
            return Shrinkable.unshrinkable(variants.get(next.getAndIncrement() % variants.size()));
        });
    }
}
