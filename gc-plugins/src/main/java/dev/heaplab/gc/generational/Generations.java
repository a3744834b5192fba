package dev.heaplab.gc.generational;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.Barrier;
import dev.heaplab.collector.Collector;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.gc.barrier.CardBarrier;
import dev.heaplab.gc.space.OldSpace;
import dev.heaplab.gc.trace.CardTable;
import dev.heaplab.gc.trace.Compactor;
import dev.heaplab.gc.trace.Evacuator;
import dev.heaplab.gc.trace.Extent;
import dev.heaplab.gc.trace.Marker;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Budget;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Sizes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A copying young generation over any old space, with the card barrier between them and a compaction of both. It is the
 * mechanism; a subclass decides in {@link #collect} which collection to run. Mutators allocate at once; the rest is for
 * pauses.
 */
public abstract class Generations implements Collector {
    private static final Parameter<NurseryPolicyPlugin> POLICY = Parameter.plugin(
            "nursery.policy", NurseryPolicyPlugin.class, "adaptive", "sets eden, survivors and tenuring");
    private static final Parameter<Long> SIZE = Parameter.size(
            "nursery.size",
            0,
            0,
            HeapConfig.MAX_HEAP_BYTES,
            "eden and both survivor spaces; 0 leaves it to the policy");
    private static final Parameter<Integer> MAX_TENURING =
            Parameter.count("nursery.tenuring", MarkWord.MAX_AGE, 0, MarkWord.MAX_AGE, "the highest tenuring age");

    public static final List<Parameter<?>> PARAMETERS = List.of(POLICY, SIZE, MAX_TENURING);

    /** An object of more than this fraction of eden is created in the old generation, to save copying it. */
    private static final int LARGE_FRACTION = 4;

    private final Budget budget;
    private final long rangeEnd;
    private final OldSpace old;
    private final Nursery nursery;
    private final CardBarrier barrier;
    private final BumpLane.Source edenLanes;
    private final Evacuator evacuator;
    private final Compactor compactor;
    private final NurseryPolicy policy;
    private final long fixedBytes;
    private final int maxTenuringAge;
    private final long pauseGoalNanos;
    private long largeBytes;
    private int tenuringAge;
    private boolean thenFull;
    private boolean abandoned;

    /** @param pauseGoalNanos passed on to the policy */
    protected Generations(HeapContext heap, OldSpace old, Marker marker, long pauseGoalNanos) {
        this.budget = heap.pages().budget();
        this.rangeEnd = heap.pages().end();
        this.old = old;
        this.pauseGoalNanos = pauseGoalNanos;
        policy = heap.settings().get(POLICY).create(heap.settings());
        fixedBytes = heap.settings().get(SIZE);
        maxTenuringAge = heap.settings().get(MAX_TENURING);
        long heapBytes = rangeEnd - heap.pages().start();
        if (fixedBytes != 0 && (fixedBytes < 4 * PAGE_BYTES || fixedBytes >= heapBytes)) {
            throw new ConfigurationException("nursery.size must be at least %s and less than the heap (%s), not %s."
                    .formatted(Sizes.format(4 * PAGE_BYTES), Sizes.format(heapBytes), Sizes.format(fixedBytes)));
        }
        nursery = new Nursery(heap);
        barrier = new CardBarrier(heap.model(), CardTable.create(heap), nursery);
        edenLanes = heap.path().share(nursery.eden.region(), heap.settings());
        evacuator = new Evacuator(
                heap, Evacuator.buffered(heap, nursery.toSpace.region()), old.promotionTarget(), barrier.cards());
        compactor = new Compactor(heap, marker);
        placeNursery(0);
    }

    @Override
    public Barrier barrier() {
        return barrier;
    }

    @Override
    public MutatorContext attach(BumpBuffer buffer, Counters counters) {
        BumpLane eden = edenLanes.attach(buffer, counters);
        return MutatorContext.of(new BumpLane() {
            @Override
            public long allocate(long sizeBytes) {
                long address = sizeBytes >= largeBytes ? old.allocate(sizeBytes, counters) : 0;
                return address != 0 ? address : eden.allocate(sizeBytes);
            }

            @Override
            public void retire() {
                eden.retire();
            }

            @Override
            public void close() {
                eden.close();
            }
        });
    }

    /** Where the young generation begins. Every old object lies below. */
    protected final long youngStart() {
        return nursery.extent().start();
    }

    @Override
    public boolean isYoung(long address) {
        return nursery.isYoung(address);
    }

    @Override
    public boolean contains(long address) {
        return isYoung(address) ? nursery.contains(address) : old.contains(address);
    }

    @Override
    public long usedBytes() {
        return old.usedBytes() + nursery.usedBytes();
    }

    @Override
    public @Nullable String checkSlot(long slot, long target) {
        return barrier.checkSlot(slot, target);
    }

    /** Whether the policy planned for a full collection, and eden has since taken the room that a young one needs. */
    protected final boolean isFullCollectionDue() {
        return thenFull && nursery.eden.occupied().bytes() > budget.availableBytes();
    }

    /**
     * Evacuates the young generation.
     *
     * @return false if promotion failed; {@link #collectFull} must then follow at once, and finishes the job
     */
    protected final boolean collectYoung(Pause pause, boolean tenureAll) {
        long startNanos = System.nanoTime();
        long edenBytes = nursery.eden.occupied().bytes();
        int age = tenureAll ? 0 : tenuringAge;
        Evacuator.Survival survival = evacuator.evacuateOrAbandon(pause, nursery.extent(), age, old.extent());
        policy.observe(new NurseryPolicy.Observation(edenBytes, survival, System.nanoTime() - startNanos));
        pause.moved(survival.copiedBytes(), survival.promotedBytes());
        pause.note("edenBytes", edenBytes);
        pause.note("survivorBytes", survival.copiedBytes() - survival.promotedBytes());
        pause.note("tenuringAge", age);
        pause.note("promotionFailed", survival.complete() ? 0 : 1);
        abandoned = !survival.complete();
        if (survival.complete()) {
            nursery.flip();
            pause.kind("Young", Pause.Scope.PARTIAL);
        }
        return survival.complete();
    }

    /** Compacts both generations into the old one. No object may be marked. */
    protected final void collectFull(Pause pause) {
        Extent eden = nursery.eden.occupied();
        List<Extent> occupied = List.of(eden, old.extent(), nursery.survivors(), nursery.toSpace.occupied());
        barrier.cards().clear(old.extent());
        old.abandon();
        Compactor.Result result = abandoned
                ? compactor.collectAbandoned(pause, occupied, nursery.extent())
                : compactor.collect(pause, occupied);
        abandoned = false;
        nursery.clear();
        old.endAt(rangeEnd);
        old.restartAt(result.top());
        policy.observeFull(old.usedBytes(), eden.bytes(), result.liveBytes().getFirst());
    }

    /** Places the young generation as the policy plans, unless eden is in use. */
    @Override
    public void prepareToAllocate(long requestBytes) {
        if (nursery.eden.occupied().bytes() == 0) {
            placeNursery(requestBytes);
        }
    }

    private void placeNursery(long requestBytes) {
        nursery.eden.clear();
        long floor = old.extent().end();
        long gapBytes = rangeEnd - floor - Alignment.up(nursery.survivors().bytes(), PAGE_BYTES);
        long freeBytes = Math.min(budget.availableBytes(), gapBytes);
        NurseryPolicy.Plan plan = policy.plan(new NurseryPolicy.Room(
                budget.limitBytes(), freeBytes, nursery.survivors().bytes(), old.usedBytes(), pauseGoalNanos));
        thenFull = plan.thenFull() && fixedBytes == 0;
        tenuringAge = Math.clamp(plan.tenuringAge(), 0, maxTenuringAge);
        double scale = scaleToFit(plan, freeBytes);
        long edenBytes = wholePages(Math.max(PAGE_BYTES, plan.edenBytes() * scale), freeBytes);
        long survivorBytes = wholePages(tenuringAge == 0 ? 0 : plan.survivorBytes() * scale, freeBytes - edenBytes);
        largeBytes = edenBytes / LARGE_FRACTION;
        long request = Alignment.up(Math.min(requestBytes, freeBytes), PAGE_BYTES);
        if (request > edenBytes && request > (freeBytes - edenBytes - survivorBytes) / 2) {
            // The old generation may not take it either, so eden must.
            edenBytes = request;
            survivorBytes = Math.min(survivorBytes, freeBytes - edenBytes);
        }
        nursery.place(edenBytes, survivorBytes, floor, Math.min(edenBytes, freeBytes - edenBytes - survivorBytes));
        nursery.eden.keepFree(Math.min(edenBytes, freeBytes - edenBytes));
        old.endAt(youngStart());
    }

    private double scaleToFit(NurseryPolicy.Plan plan, long freeBytes) {
        double scale = fixedBytes == 0 ? 1 : fixedBytes / Math.max(1, plan.edenBytes() + 2.0 * plan.survivorBytes());
        return Math.min(scale, (double) freeBytes / Math.max(1, plan.edenBytes() + plan.survivorBytes()));
    }

    private static long wholePages(double bytes, long maxBytes) {
        return Alignment.down(Math.clamp((long) bytes, 0, maxBytes), PAGE_BYTES);
    }
}
