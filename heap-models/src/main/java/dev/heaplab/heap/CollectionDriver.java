package dev.heaplab.heap;

import dev.heaplab.collector.Pause;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Decides when a heap collects and how hard, and measures each pause. The thread that asks runs the collection. */
final class CollectionDriver {
    private final HeapRuntime runtime;
    private final boolean collects;
    private final long gcEvery;
    private final AtomicLong allocations = new AtomicLong();
    private volatile @Nullable Throwable failure;
    /** How long the current stop took to reach, until its first pause has been charged with that. */
    private long safepointNanos;

    CollectionDriver(HeapRuntime runtime, boolean collects, long gcEvery) {
        this.runtime = runtime;
        this.collects = collects;
        this.gcEvery = gcEvery;
    }

    boolean countsAllocations() {
        return gcEvery > 0;
    }

    void countAllocation(Mutator mutator) {
        if (allocations.incrementAndGet() % gcEvery == 0) {
            request(mutator, Cause.PROVOKED);
        }
    }

    void request(Mutator mutator, Cause cause) {
        mutator.requireRunning();
        if (collects) {
            whileStopped(() -> true, () -> collect(cause, cause == Cause.REQUESTED, 0));
        }
    }

    /** Runs one stop-the-world step of a concurrent cycle. */
    void step(BooleanSupplier wanted, Consumer<Pause> step) {
        whileStopped(wanted, () -> pause(Cause.CONCURRENT_CYCLE, false, 0, step));
    }

    /**
     * Collects until {@code attempt} returns something other than 0. The attempt is made before other mutators resume,
     * so they cannot take the room.
     */
    long collectFor(Mutator mutator, long requestBytes, LongSupplier attempt) {
        long[] result = {0};
        while (result[0] == 0) {
            mutator.requireRunning();
            int seen = runtime.recorder.collections();
            // Threads run out together; those that waited for another's collection just try again.
            if (!whileStopped(
                    () -> runtime.recorder.collections() == seen, () -> result[0] = escalate(requestBytes, attempt))) {
                result[0] = attempt.getAsLong();
            }
        }
        return result[0];
    }

    /** Runs an operation while all other threads are stopped and their buffers retired, unless it is unwanted by then. */
    boolean whileStopped(BooleanSupplier wanted, Runnable operation) {
        boolean stopped = runtime.safepoints.stop(() -> {
            safepointNanos = -runtime.recorder.now();
            return wanted.getAsBoolean();
        });
        if (stopped) {
            try {
                requireIntact();
                runtime.recorder.beginStop();
                retireMutators();
                safepointNanos += runtime.recorder.now();
                operation.run();
            } finally {
                runtime.safepoints.resume();
            }
        }
        return stopped;
    }

    /** A collector that has failed half-way leaves objects half moved, so nothing may collect again. */
    void fail(Throwable cause) {
        failure = cause;
        runtime.locks.monitors().abandon();
    }

    private long escalate(long requestBytes, LongSupplier attempt) {
        long result = 0;
        if (collects && requestBytes <= runtime.capacity.maxBytes()) {
            Pause.Scope scope = collect(Cause.ALLOCATION_FAILURE, false, requestBytes);
            result = attempt.getAsLong();
            // A collector may do more when it must, such as compact, and that comes before clearing soft references.
            if (result == 0 && (scope != Pause.Scope.FULL || runtime.references.hasSoft())) {
                collect(Cause.ALLOCATION_FAILURE, true, requestBytes);
                result = attempt.getAsLong();
            }
        }
        while (result == 0 && requestBytes <= runtime.capacity.maxBytes() && runtime.capacity.grow(requestBytes)) {
            retireMutators();
            runtime.collector.prepareToAllocate(requestBytes);
            result = attempt.getAsLong();
        }
        if (result == 0 && collects) {
            collect(Cause.LAST_RESORT, true, requestBytes);
            result = attempt.getAsLong();
        }
        if (result == 0) {
            runtime.recorder.tell(observer -> observer.onOutOfMemory(runtime.walk, requestBytes));
            throw new OutOfHeapException(requestBytes, runtime.usedBytes(), runtime.capacity.maxBytes());
        }
        return result;
    }

    private Pause.Scope collect(Cause cause, boolean mustBeFull, long requestBytes) {
        return pause(cause, mustBeFull, requestBytes, runtime.collector::collect);
    }

    private Pause.Scope pause(Cause cause, boolean mustBeFull, long requestBytes, Consumer<Pause> work) {
        PauseInProgress pause;
        CollectionEvent event;
        try {
            retireMutators();
            verifyIfAsked("before", "; " + Poison.HINT);
            pause = new PauseInProgress(runtime, cause, mustBeFull);
            runPoisoning(work, pause);
            if (pause.scope() != Pause.Scope.PARTIAL && cause != Cause.LAST_RESORT) {
                runtime.capacity.resize(runtime.usedBytes(), requestBytes, runtime.recorder);
            }
            runtime.collector.prepareToAllocate(requestBytes);
            runtime.capacity.trim();
            if (runtime.capacity.hasHalved()) {
                runtime.rehearsals.betweenRounds(runtime.sideTables::trim);
            }
            event = pause.end(safepointNanos);
            safepointNanos = 0;
            verifyIfAsked("after", "");
        } catch (RuntimeException | Error e) {
            fail(e);
            throw e;
        }
        runtime.recorder.record(event);
        runtime.references.enqueueCleared();
        return pause.scope();
    }

    private void runPoisoning(Consumer<Pause> work, Pause pause) {
        Poison poison = runtime.poison;
        if (poison == null) {
            work.accept(pause);
        } else {
            poison.beginPause();
            work.accept(pause);
            poison.endPause();
        }
    }

    private void retireMutators() {
        for (Mutator mutator : runtime.roots.mutators()) {
            mutator.context.retire();
        }
    }

    private void verifyIfAsked(String when, String hintIfDangling) {
        if (runtime.accessor.checked()) {
            try {
                runtime.verifier.verify();
            } catch (BrokenHeapException e) {
                String hint = String.valueOf(e.getMessage()).contains("dangles") ? hintIfDangling : "";
                throw new BrokenHeapException(
                        "%s collection %d: %s%s".formatted(when, runtime.recorder.collections(), e.getMessage(), hint),
                        e);
            }
        }
    }

    void requireIntact() {
        Throwable cause = failure;
        if (cause != null) {
            throw new BrokenHeapException("a collection has failed: " + cause.getMessage(), cause);
        }
    }
}
