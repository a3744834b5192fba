package dev.heaplab.heap;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.MutatorContext;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * One thread's state in a {@link Heap}: its allocation buffer, its stack of frames, and its part in safepoints. Only one
 * thread at a time may use it. A collection waits until every other mutator is at a safepoint, so a thread that loops
 * without allocating calls {@link #safepoint()}, and one that waits does so in {@link #blocking}.
 */
public final class Mutator implements AutoCloseable {
    // Keeps the stack pointers of two threads off one cache line.
    @SuppressWarnings("unused")
    private long p0, p1, p2, p3, p4, p5, p6;

    private long stackTop;
    private long stackLimit;
    private final long stackBase;

    @SuppressWarnings("unused")
    private long q0, q1, q2, q3, q4, q5, q6;

    final MutatorContext context;
    final HandlePool.Cache handles = new HandlePool.Cache();
    final LockStack locks = new LockStack();
    final IdentityHashes hashes;

    private final HeapRuntime runtime;
    private final Types types;
    private final int id;
    private final Counters counters = new Counters();
    /** The buffer that the collector fills. */
    private final BumpBuffer buffer = new BumpBuffer();
    /** That buffer; or one that stays empty, where every allocation has to be counted or recorded. */
    private final BumpBuffer inlineBuffer;

    private State state = State.RUNNING;

    /** Is also set by closing, after which there is nothing to cancel. */
    private final AtomicBoolean cancelled = new AtomicBoolean();

    /** Its stay in a monitor's queues, while it is blocked there. */
    volatile Monitor.@Nullable Sleeper sleeper;

    private enum State {
        RUNNING,
        BLOCKED,
        CLOSED
    }

    Mutator(HeapRuntime runtime, int id, long stackBase, long stackBytes) {
        this.runtime = runtime;
        this.types = runtime.accessor.types();
        this.id = id;
        this.hashes = new IdentityHashes(id);
        this.stackBase = stackBase;
        this.stackTop = stackBase;
        this.stackLimit = stackBase + stackBytes;
        this.inlineBuffer =
                runtime.collections.countsAllocations() || runtime.poison != null ? new BumpBuffer() : buffer;
        this.context = runtime.collector.attach(buffer, counters);
    }

    /** A number from 1 that no other mutator of this heap has had. */
    public int id() {
        return id;
    }

    /** For language runtimes that call the {@link dev.heaplab.collector.Barrier} themselves. */
    public MutatorContext context() {
        return context;
    }

    /** For language runtimes that create objects themselves, under direct access. It is empty where none may. */
    public BumpBuffer inlineBuffer() {
        return inlineBuffer;
    }

    /** What sharing the allocator has cost this thread. */
    public Counters counters() {
        return counters;
    }

    /** Whether a collection is waiting for {@link #safepoint()}. For runtimes that save their roots only then. */
    public boolean isSafepointRequested() {
        return runtime.safepoints.isArmed();
    }

    /** Lets a waiting collection run. */
    public void safepoint() {
        if (isSafepointRequested()) {
            beginBlocking();
            endBlocking();
            runtime.collections.requireIntact();
        }
    }

    /**
     * Makes this mutator give up, so that its thread can close it: it stops waiting for a lock or a notification, and
     * {@link #safepoint()} and {@link #endBlocking()} throw {@link CancellationException}. Any thread may call this.
     */
    public void cancel() {
        if (!cancelled.getAndSet(true)) {
            runtime.safepoints.countCancelled(1);
            Monitor.Sleeper asleep = sleeper;
            if (asleep != null) {
                asleep.wake();
            }
        }
    }

    boolean isCancelled() {
        return cancelled.get();
    }

    /** Whether it is waiting for a lock that another mutator holds. Any thread may ask. */
    public boolean isContending() {
        Monitor.Sleeper asleep = sleeper;
        return asleep != null && asleep.isEntrant;
    }

    /** Runs something that may wait and that touches no heap, counting as stopped meanwhile. This is a safepoint. */
    public <T> T blocking(Callable<T> wait) throws Exception {
        beginBlocking();
        try {
            return wait.call();
        } finally {
            endBlocking();
        }
    }

    /** Counts as stopped, and must not touch the heap, until {@link #endBlocking()}. */
    public void beginBlocking() {
        requireRunning();
        runtime.safepoints.requireOutsideOwnStop();
        state = State.BLOCKED;
        runtime.safepoints.leave();
    }

    /** Waits for any collection to end, and runs again. */
    public void endBlocking() {
        resume();
        if (isCancelled()) {
            throw new CancellationException(this + " is cancelled");
        }
    }

    private void resume() {
        if (state != State.BLOCKED) {
            throw new IllegalStateException(this + " is not blocked");
        }
        runtime.safepoints.enter();
        state = State.RUNNING;
    }

    /** Releases its locks and detaches; what only this mutator's frames held becomes garbage. Closing again does nothing. */
    @Override
    public void close() {
        if (state == State.BLOCKED) {
            resume();
        }
        if (state == State.RUNNING) {
            if (cancelled.getAndSet(true)) {
                runtime.safepoints.countCancelled(-1);
            }
            state = State.CLOSED;
            stackTop = stackBase;
            stackLimit = stackBase;
            runtime.detach(this);
        }
    }

    @Override
    public String toString() {
        return "mutator " + id;
    }

    long allocate(long sizeBytes, Types typesOfHeap) {
        BumpBuffer inline = inlineBuffer;
        return sizeBytes <= inline.remainingBytes() ? inline.take(sizeBytes) : allocateSlowly(sizeBytes, typesOfHeap);
    }

    /** Allocates from the buffer alone, or returns 0. */
    long allocateInline(long sizeBytes) {
        return inlineBuffer.allocate(sizeBytes);
    }

    private long allocateSlowly(long sizeBytes, Types typesOfHeap) {
        requireHeap(typesOfHeap);
        requireRunning();
        safepoint();
        if (runtime.collections.countsAllocations()) {
            runtime.collections.countAllocation(this);
        }
        runtime.rehearsals.startIfDue();
        long address = tryAllocate(sizeBytes);
        if (address == 0) {
            address = runtime.collections.collectFor(this, sizeBytes, () -> tryAllocate(sizeBytes));
        }
        if (runtime.poison != null) {
            runtime.poison.allocated(address, sizeBytes);
        }
        return address;
    }

    private long tryAllocate(long sizeBytes) {
        long address = buffer.allocate(sizeBytes);
        return address != 0 ? address : context.allocate(sizeBytes);
    }

    void reserveHandles() {
        if (!handles.advance()) {
            requireRunning();
            runtime.reserveHandles(this);
        }
    }

    long growStack(int slots) {
        long frame = stackTop;
        long top = frame + Integer.toUnsignedLong(slots) * Integer.BYTES;
        if (top > stackLimit) {
            throw overflow(slots);
        }
        stackTop = top;
        return frame;
    }

    void shrinkStack(long frame) {
        stackTop = frame;
    }

    long stackBase() {
        return stackBase;
    }

    long stackTop() {
        return stackTop;
    }

    void requireOnStack(long frame) {
        if (frame < stackBase || frame > stackTop) {
            throw new IllegalArgumentException("0x%x is not a frame of %s".formatted(frame, this));
        }
    }

    @SuppressWarnings("ReferenceEquality")
    void requireHeap(Types typesOfHeap) {
        if (types != typesOfHeap) {
            throw new IllegalArgumentException("this mutator is attached to another heap");
        }
    }

    void requireRunning() {
        runtime.memory.requireOpen();
        if (state != State.RUNNING) {
            throw new IllegalStateException(
                    state == State.CLOSED ? "this mutator is closed" : "this mutator is blocked");
        }
    }

    private OutOfStackException overflow(int slots) {
        requireRunning();
        return new OutOfStackException("%s has no room for a frame of %d slots in its stack of %d bytes"
                .formatted(this, slots, stackLimit - stackBase));
    }
}
