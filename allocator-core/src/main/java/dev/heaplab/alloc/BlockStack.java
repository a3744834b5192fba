package dev.heaplab.alloc;

import java.lang.foreign.Arena;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * One thread's cache of free blocks. Its owner pushes and pops with no atomic operation or fence, and yet another
 * thread can take the blocks of an owner that idles. This is the THE protocol of work-stealing deques with the owner's
 * fence moved to the thief, in {@link #stealAll}.
 *
 * <p>Every method but {@link #push} and {@link #pop} needs one lock that the owner and thieves agree on.
 */
public class BlockStack {
    /** Receives a batch of blocks. It may reorder them, and must not keep the array. */
    @FunctionalInterface
    public interface Sink {
        void accept(long[] blocks, int from, int to);
    }

    /** Supplies a batch of blocks. */
    @FunctionalInterface
    public interface Filler {
        /** Stores blocks from index {@code from} up to at most {@code to}, and returns the index after the last. */
        int fill(long[] blocks, int from, int to);
    }

    private static final long[] NONE = {};
    private static final VarHandle TOP;

    static {
        try {
            TOP = MethodHandles.lookup().findVarHandle(BlockStack.class, "top", int.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("BlockStack.top", e);
        }
    }

    private long[] blocks = NONE;
    private int top;
    /** What the owner may pop down to: {@link #stolen}, or above any top while a thief is at work. */
    private volatile int floor;

    private int stolen;

    /** False if the stack is full. */
    public final boolean push(long block) {
        int index = top;
        long[] slots = blocks;
        if (index < 0 || index >= slots.length) {
            return false;
        }
        slots[index] = block;
        TOP.setRelease(this, index + 1);
        return true;
    }

    /** The latest block; or 0 if there is none, or a thief is at work. */
    public final long pop() {
        int index = top - 1;
        // Claim, then check: a thief that raised the floor too late for the check is sure to see the claim.
        TOP.setOpaque(this, index);
        if (index >= floor) {
            return blocks[index];
        }
        TOP.setOpaque(this, index + 1);
        return 0;
    }

    public final int size() {
        return top - stolen;
    }

    public final int capacity() {
        return blocks.length;
    }

    /** For the owner: changes the capacity to one that is at least the size. */
    public final void capacity(int capacity) {
        dropOldest(0);
        blocks = capacity == 0 ? NONE : Arrays.copyOf(blocks, capacity);
    }

    /** For the owner: adds up to {@code count} blocks, to be popped in the order in which they were supplied. */
    public final void refill(int count, Filler filler) {
        dropOldest(0);
        int from = top;
        top = filler.fill(blocks, from, Math.min(blocks.length, from + count));
        for (int low = from, high = top - 1; low < high; low++, high--) {
            long block = blocks[low];
            blocks[low] = blocks[high];
            blocks[high] = block;
        }
    }

    /** For the owner: hands over all but the latest {@code keep} blocks. */
    public final void spill(int keep, Sink sink) {
        int count = Math.max(0, size() - keep);
        if (count > 0) {
            sink.accept(blocks, stolen, stolen + count);
        }
        dropOldest(count);
    }

    /** Shows the blocks, while the owner is in no call. */
    public final void inspect(Sink sink) {
        sink.accept(blocks, stolen, top);
    }

    /** Forgets the blocks, while the owner is in no call. */
    public final void clear() {
        dropOldest(size());
    }

    /** For a thief: empties these stacks, each into its sink, whatever their owners are doing. */
    public static <S extends BlockStack> void stealAll(List<S> stacks, Function<S, Sink> sinks) {
        List<S> victims = stacks.stream().filter(BlockStack::freezeIfUsed).toList();
        if (!victims.isEmpty()) {
            fenceAllThreads();
            for (S victim : victims) {
                ((BlockStack) victim).steal(sinks.apply(victim));
            }
        }
    }

    /** To close a shared arena, HotSpot has a handshake with every thread, which makes each pass a full fence. */
    @SuppressWarnings("MustBeClosedChecker")
    private static void fenceAllThreads() {
        Arena.ofShared().close();
    }

    private boolean freezeIfUsed() {
        boolean used = (int) TOP.getAcquire(this) > stolen;
        if (used) {
            floor = Integer.MAX_VALUE;
        }
        return used;
    }

    private void steal(Sink sink) {
        int from = stolen;
        stolen = Math.max(from, (int) TOP.getAcquire(this));
        floor = stolen;
        sink.accept(blocks, from, stolen);
    }

    private void dropOldest(int count) {
        int from = stolen + count;
        if (from > 0) {
            System.arraycopy(blocks, from, blocks, 0, top - from);
            top -= from;
        }
        if (stolen > 0) {
            stolen = 0;
            floor = 0;
        }
    }
}
