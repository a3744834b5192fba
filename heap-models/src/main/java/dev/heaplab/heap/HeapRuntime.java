package dev.heaplab.heap;

import static dev.heaplab.memory.Memory.HUGE_PAGE_BYTES;
import static dev.heaplab.plugin.Sizes.GIB;
import static dev.heaplab.plugin.Sizes.MIB;

import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.Trait;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Budget;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.model.Access;
import dev.heaplab.model.MethodArea;
import dev.heaplab.model.ObjectModel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The mutable parts of a {@link Heap}, wired together. It has no API of its own. The heap's memory holds the method
 * area, then the objects, a scratch range and the handle pool; stacks have a memory to themselves.
 */
public final class HeapRuntime {
    private static final long STACKS_BYTES = 16 * GIB;
    private static final long RETAINED_STACK_BYTES = 16 * MIB;
    private static final long HUGE_PAGES_FROM_BYTES = 8 * MIB;

    final Memory memory;
    final long addressMask;
    final Memory stacks = Memory.reserve(STACKS_BYTES);
    final Budget budget;
    final PageSource pages;
    final SideTables sideTables;
    final Rehearsals rehearsals;
    final Safepoints safepoints = new Safepoints();
    final Roots roots = new Roots(stacks);
    final References references = new References();
    final List<WeakTable> weakTables = new CopyOnWriteArrayList<>();
    final Recorder recorder = new Recorder();
    final HandlePool handles;
    final Capacity capacity;
    final Collector collector;
    final Accessor accessor;
    final CollectionDriver collections;
    final Locks locks;
    final HeapWalk walk;
    final Verifier verifier;
    final @Nullable Poison poison;

    final CollectorPlugin plugin;
    private final PageSource stackPages = new PageSource(stacks);
    private final long stackBytes;
    private final AtomicInteger mutatorIds = new AtomicInteger();
    private final Counters detachedCounters = new Counters();
    private final AtomicBoolean closed = new AtomicBoolean();

    HeapRuntime(HeapConfig config) {
        long maxBytes = Alignment.down(config.maxBytes(), PageSource.PAGE_BYTES);
        long minBytes = Alignment.down(config.minBytes(), PageSource.PAGE_BYTES);
        long handleStart = Alignment.up(MethodArea.END + maxBytes + HeapContext.SCRATCH_BYTES, HUGE_PAGE_BYTES);
        // No object is smaller than its handle, so live handles fill at most half of the heap.
        long end = handleStart + (config.access() == Access.HANDLE ? maxBytes / 2 + HUGE_PAGE_BYTES : 0);
        plugin = config.collector();
        stackBytes = config.stackBytes();
        addressMask = -1L >>> Long.numberOfLeadingZeros(end - 1);
        memory = Memory.reserve(2 * (addressMask + 1) + HUGE_PAGE_BYTES);
        if (maxBytes >= HUGE_PAGES_FROM_BYTES) {
            memory.preferHugePages(MethodArea.END, Alignment.up(maxBytes, HUGE_PAGE_BYTES));
            memory.preferHugePages(handleStart, end - handleStart);
        }
        budget = new Budget(minBytes);
        pages = new PageSource(memory, MethodArea.END, MethodArea.END + maxBytes, budget);
        // Capacity decides when pages go back to the operating system; an allocator's own guess would only refault.
        pages.retain(maxBytes);
        if (config.preTouch()) {
            pages.preTouch(minBytes);
        }
        sideTables = new SideTables(budget);
        rehearsals = new Rehearsals(budget, safepoints);
        ObjectModel model = new ObjectModel(
                memory, config.layout().create(config.settings()), config.access(), new MethodArea(memory));
        handles = new HandlePool(model, new PageSource(memory, handleStart, end, budget), sideTables);
        capacity = new Capacity(budget, minBytes, maxBytes, config.sizingPolicy(), List.of(handles.pages(), pages));
        collections = new CollectionDriver(this, !plugin.traits().contains(Trait.NEVER_COLLECTS), config.gcEvery());
        collector = plugin.create(new CollectorContext(
                this, model, pages, config.path(), config::allocator, config.settings(), config.gcThreads()));
        poison = config.verify() ? new Poison(model, pages, handles) : null;
        accessor = new Accessor(model, collector.barrier(), new Types(), config.verify(), poison);
        locks = new Locks(accessor, new Monitors(this), Biases.of(this));
        walk = new HeapWalk(accessor, roots, references);
        verifier = new Verifier(walk, collector, pages, handles, poison, () -> new LockAudit(locks, roots.mutators()));
    }

    Mutator attach() {
        long stack = stackPages.take(stackBytes);
        if (stack == 0) {
            throw new OutOfStackException("no room for another stack of %d bytes: all stacks together have at most %d"
                    .formatted(stackBytes, STACKS_BYTES));
        }
        safepoints.enter();
        try {
            Mutator mutator = new Mutator(this, mutatorIds.incrementAndGet(), stack, stackBytes);
            roots.add(mutator);
            return mutator;
        } catch (RuntimeException | Error e) {
            safepoints.leave();
            stackPages.give(stack, stackBytes);
            throw e;
        }
    }

    void detach(Mutator mutator) {
        try {
            if (!closed.get()) {
                locks.releaseAll(mutator);
                mutator.context.detach();
                handles.release(mutator.handles);
            }
        } finally {
            synchronized (detachedCounters) {
                roots.remove(mutator);
                detachedCounters.add(mutator.counters());
            }
            safepoints.leave();
        }
        stackPages.give(mutator.stackBase(), stackBytes);
        stackPages.trim(RETAINED_STACK_BYTES);
    }

    void reserveHandles(Mutator mutator) {
        if (!handles.refill(mutator.handles)) {
            collections.collectFor(mutator, PageSource.PAGE_BYTES, () -> handles.refill(mutator.handles) ? 1 : 0);
        }
    }

    Mutator own(Mutator mutator) {
        mutator.requireHeap(accessor.types());
        return mutator;
    }

    /** Computes something while all other threads are stopped. */
    <T> T stopped(Mutator mutator, Supplier<T> operation) {
        own(mutator).requireRunning();
        List<T> result = new ArrayList<>();
        collections.whileStopped(() -> true, () -> result.add(operation.get()));
        return result.getFirst();
    }

    void requirePinning() {
        if (!plugin.traits().contains(Trait.PINS)) {
            throw new UnsupportedOperationException("the collector " + plugin.name() + " cannot pin objects");
        }
    }

    long usedBytes() {
        return collector.usedBytes() + handles.pages().heldBytes();
    }

    HeapStatistics statistics() {
        Counters counters = new Counters();
        synchronized (detachedCounters) {
            counters.add(detachedCounters);
            roots.mutators().forEach(mutator -> counters.add(mutator.counters()));
        }
        return new HeapStatistics(
                recorder.collections(),
                recorder.fullCollections(),
                recorder.pauseNanos(),
                recorder.maxPauseNanos(),
                budget.limitBytes(),
                budget.heldBytes(),
                budget.peakBytes(),
                budget.peakSideTableBytes(),
                counters);
    }

    void close() {
        safepoints.requireOutsideOwnStop();
        if (closed.getAndSet(true)) {
            return;
        }
        safepoints.close();
        rehearsals.close();
        collector.close();
        memory.close();
        locks.close();
        stacks.close();
        sideTables.close();
        if (poison != null) {
            poison.close();
        }
        recorder.tell(HeapObserver::onClose);
    }
}
