package dev.heaplab.contract;

import static dev.heaplab.verdict.ContractViolation.require;

import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.heap.Cause;
import dev.heaplab.heap.CollectionEvent;
import dev.heaplab.heap.GlobalRoot;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.HeapObserver;
import dev.heaplab.heap.HeapWalk;
import dev.heaplab.heap.Mutator;
import dev.heaplab.verdict.Contract;
import dev.heaplab.verdict.ContractViolation;
import dev.heaplab.verdict.Note;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A heap beside a plain-Java model of what it should hold. {@link Actor}s change both, with no safepoint in between, so
 * the two are compared after every pause, however many threads run. Thread-safe.
 */
public final class ShadowHeap {
    static final String CYCLES = "concurrent cycles";
    static final String CONCURRENT_WRITES = "writes during concurrent phases";

    private static final int GLOBALS = 4;

    record Pin(GlobalRoot pin, ShadowRoot root, ShadowObject object) {}

    final Tally tally = new Tally();
    final Queue<ShadowRoot> roots = new ConcurrentLinkedQueue<>();
    final Queue<Pin> pins = new ConcurrentLinkedQueue<>();
    final ShadowReferences references = new ShadowReferences();
    /** Reference writes since the last pause or concurrent phase. */
    final LongAdder writes = new LongAdder();
    /** The objects that the collector has not called dead. Its monitor guards it while mutators run. */
    final List<ShadowObject> objects = new ArrayList<>();

    private final Heap heap;
    private final Set<Trait> traits;
    private final long maxBytes;
    private final List<ShadowRoot> globals = new ArrayList<>();
    private final Map<Specimen, Members> types = new ConcurrentHashMap<>();
    private final AtomicInteger ids = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private int audits;
    private @Nullable CollectionEvent lastEvent;

    private ShadowHeap(Heap heap, HeapConfig config) {
        this.heap = heap;
        this.traits = config.collector().traits();
        this.maxBytes = config.maxBytes();
        for (int index = 0; index < GLOBALS; index++) {
            globals.add(newGlobal("g" + index));
        }
        heap.addWeakTable(this::sweep);
        heap.addObserver(new Auditor());
    }

    /** As {@link #check(HeapConfig, Duration, Consumer)}, with the usual {@link Contract#PATIENCE}. */
    public static Tally check(HeapConfig config, Consumer<Actor> program) {
        return check(config, Contract.PATIENCE, program);
    }

    /**
     * Runs a program on a new heap, on a thread of its own. Throws at the first fault, or if it hangs.
     *
     * @return what the program covered
     */
    public static Tally check(HeapConfig config, Duration patience, Consumer<Actor> program) {
        Tally covered = new Tally();
        Crew.run(1, patience, _ -> {
            try (Heap heap = config.create()) {
                ShadowHeap shadow = new ShadowHeap(heap, config);
                shadow.act(actor -> {
                    program.accept(actor);
                    actor.audit();
                });
                shadow.tally.counts().forEach(covered::add);
            }
        });
        return covered;
    }

    public Heap heap() {
        return heap;
    }

    public long maxBytes() {
        return maxBytes;
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** One of a few global roots; any number stands for one. */
    public ShadowRoot global(int number) {
        return globals.get(number % GLOBALS);
    }

    /** A further global root, which lasts as long as the heap. */
    public ShadowRoot newGlobal(String name) {
        GlobalRoot real = heap.newRoot(name);
        ShadowRoot root = new ShadowRoot("global root " + name, real::get, real::set);
        roots.add(root);
        return root;
    }

    /** Runs a program on this thread, with a mutator that lasts as long. */
    public void act(Consumer<Actor> program) {
        try (Mutator mutator = heap.attach()) {
            Actor actor = new Actor(this, mutator);
            try {
                program.accept(actor);
                actor.unlockAll();
            } catch (RuntimeException | Error e) {
                fail(e);
            } finally {
                actor.leave();
            }
        }
        requireSound();
    }

    Members members(Specimen specimen) {
        return types.computeIfAbsent(specimen, _ -> Members.of(specimen.define(heap)));
    }

    ShadowObject register(Members members, int length, int ref) {
        ShadowObject object = new ShadowObject(ids.incrementAndGet(), members, length);
        object.ref = ref;
        object.address = heap.addressOf(ref);
        synchronized (objects) {
            objects.add(object);
        }
        return object;
    }

    /** Mutators must be stopped. */
    List<ShadowObject> audit(@Nullable CollectionEvent event) {
        List<ShadowObject> reached = new Audit(this, ++audits, event).run();
        tally.add("objects compared", reached.size());
        long heldBytes = heap.statistics().peakHeldBytes();
        require(heldBytes <= maxBytes, "the heap stays within its budget", "it held %d of %d", heldBytes, maxBytes);
        return reached;
    }

    /** Throws the first fault that any thread has met; later ones only follow from it. */
    void requireSound() {
        Throwable first = failure.get();
        if (first != null) {
            throw ContractViolation.unchecked(first);
        }
    }

    private void fail(Throwable fault) {
        failure.compareAndSet(null, fault);
    }

    private void sweep(IntUnaryOperator fate) {
        int before = objects.size();
        for (ShadowObject object : objects) {
            object.ref = fate.applyAsInt(object.ref);
        }
        objects.removeIf(object -> object.ref == Heap.NULL);
        tally.add("objects reclaimed", before - objects.size());
    }

    private final class Auditor implements HeapObserver {
        @Override
        public void onCollection(CollectionEvent event) {
            lastEvent = event;
            writes.reset();
            tally.add(event.kind().toLowerCase(Locale.ROOT) + " pauses", 1);
            if (event.scope() == Pause.Scope.CYCLE_END && has(Trait.CONCURRENT)) {
                tally.add(CYCLES, 1);
            }
            try {
                require(
                        event.scope() == Pause.Scope.FULL
                                || (event.cause() != Cause.REQUESTED && event.cause() != Cause.LAST_RESORT),
                        "a collection is full when it must be",
                        "it was %s",
                        event.scope());
                audit(event);
            } catch (RuntimeException | Error e) {
                Note.add(e, "It was found after collection %d (%s).".formatted(event.id(), event.kind()));
                fail(e);
                throw e;
            }
        }

        @Override
        public void onConcurrentPhase(CollectionEvent.Phase phase) {
            tally.add(CONCURRENT_WRITES, writes.sumThenReset());
        }

        @Override
        public void onOutOfMemory(HeapWalk walk, long requestBytes) {
            tally.add("out-of-memory", 1);
            require(
                    has(Trait.NEVER_COLLECTS) || (lastEvent != null && lastEvent.scope() == Pause.Scope.FULL),
                    "out-of-memory comes only after a full collection",
                    "the last was %s",
                    String.valueOf(lastEvent));
        }
    }
}
