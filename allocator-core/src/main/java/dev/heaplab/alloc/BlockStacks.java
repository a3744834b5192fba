package dev.heaplab.alloc;

import java.lang.foreign.Arena;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * One thread's numbered stacks of free blocks. The owner pushes and pops with no atomic operation or fence, and yet
 * another thread can {@link #steal} the blocks, so an idle owner strands none: the thief pays for both sides' fences.
 *
 * <p>Every method but {@link #push} and {@link #pop} needs one lock that the owner and thieves agree on.
 */
public final class BlockStacks {
    /** Receives a batch of blocks. It may overwrite them, and must not keep the array. */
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

    private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(long[].class);
    /** Stands at both ends of a stack, so that neither push nor pop loads a bound. */
    private static final long WALL = -1;

    private static final long STOLEN = 0;
    /** Unused slots at both ends of the array, which keep other threads' data off its cache lines. */
    private static final int PADDING = 8;

    /** The index of each stack's top slot, and then the stacks. One array makes for the shortest chain of loads. */
    private long[] slots;
    /** The index of each stack's lowest slot. */
    private final int[] bottoms;

    private final int[] capacities;
    private int usedSlots;
    private boolean robbed;

    /** Stacks of capacity 0. */
    public BlockStacks(int count) {
        bottoms = new int[count];
        capacities = new int[count];
        slots = new long[0];
        repack(0);
    }

    /** False if the stack is full. */
    public boolean push(int stack, long block) {
        long[] array = slots;
        int index = (int) array[PADDING + stack] + 1;
        if (array[index] < 0) {
            return false;
        }
        array[index] = block;
        SLOT.setRelease(array, PADDING + stack, (long) index);
        return true;
    }

    /** The latest block; or 0 if there is none, or a thief has been here. */
    public long pop(int stack) {
        long[] array = slots;
        long top = array[PADDING + stack];
        // Claim, then read: a thief that emptied the slot too late for the read is sure to see the claim.
        SLOT.setOpaque(array, PADDING + stack, top - 1);
        long block = (long) SLOT.getOpaque(array, (int) top);
        if (block > 0) {
            return block;
        }
        SLOT.setOpaque(array, PADDING + stack, top);
        return 0;
    }

    /** For the owner, or while it is in no call; as is all below but {@link #steal}. */
    public int size(int stack) {
        if (robbed) {
            closeGaps();
        }
        return end(stack) - bottoms[stack];
    }

    public int capacity(int stack) {
        return capacities[stack];
    }

    /** Changes the capacity to one that is at least the size. */
    public void capacity(int stack, int capacity) {
        int size = size(stack);
        if (capacity < size) {
            throw new IllegalArgumentException(size + " blocks do not fit a capacity of " + capacity);
        }
        if (usedSlots + capacity + 2 > slots.length - PADDING) {
            capacities[stack] = capacity;
            repack(Arrays.stream(capacities).sum() / 2);
        } else {
            place(stack, slots, size, capacity);
        }
    }

    /** Adds up to {@code count} blocks, to be popped in the order in which they were supplied. */
    public void refill(int stack, int count, Filler filler) {
        int from = bottoms[stack] + size(stack);
        int end = filler.fill(slots, from, Math.min(bottoms[stack] + capacities[stack], from + count));
        for (int low = from, high = end - 1; low < high; low++, high--) {
            long block = slots[low];
            slots[low] = slots[high];
            slots[high] = block;
        }
        setEnd(stack, end);
    }

    /** Hands over all but the latest {@code keep} blocks. */
    public void spill(int stack, int keep, Sink sink) {
        int count = size(stack) - keep;
        if (count > 0) {
            int bottom = bottoms[stack];
            sink.accept(slots, bottom, bottom + count);
            System.arraycopy(slots, bottom + count, slots, bottom, keep);
            setEnd(stack, bottom + keep);
        }
    }

    /** A copy of a stack's blocks. */
    public long[] blocks(int stack) {
        return Arrays.copyOfRange(slots, bottoms[stack], bottoms[stack] + size(stack));
    }

    /** Forgets all blocks. */
    public void clear() {
        for (int stack = 0; stack < bottoms.length; stack++) {
            setEnd(stack, bottoms[stack]);
        }
    }

    /** For another thread: empties each stack into its sink, whatever the owner is doing. */
    public void steal(IntFunction<Sink> sinks) {
        long[][] loot = new long[bottoms.length][];
        Arrays.setAll(loot, this::snatch);
        if (Arrays.stream(loot).flatMapToLong(Arrays::stream).allMatch(block -> block == STOLEN)) {
            return;
        }
        robbed = true;
        fenceAllThreads();
        for (int stack = 0; stack < loot.length; stack++) {
            int count = confirm(stack, loot[stack]);
            if (count > 0) {
                sinks.apply(stack).accept(loot[stack], 0, count);
            }
        }
    }

    /** Empties the slots that seem to be in use, and returns what they held. */
    private long[] snatch(int stack) {
        long[] blocks = new long[Math.max(0, end(stack) - bottoms[stack])];
        Arrays.setAll(blocks, i -> (long) SLOT.getAndSet(slots, bottoms[stack] + i, STOLEN));
        return blocks;
    }

    /** Keeps the blocks whose slots the owner has neither claimed nor filled again, and puts the others back. */
    private int confirm(int stack, long[] blocks) {
        int end = end(stack);
        int count = 0;
        for (int i = 0; i < blocks.length; i++) {
            int index = bottoms[stack] + i;
            if (index >= end) {
                SLOT.compareAndSet(slots, index, STOLEN, blocks[i]);
            } else if (blocks[i] != STOLEN && (long) SLOT.getVolatile(slots, index) == STOLEN) {
                blocks[count++] = blocks[i];
            }
        }
        return count;
    }

    /** To close a shared arena, HotSpot has a handshake with every thread, which makes each pass a full fence. */
    @SuppressWarnings("MustBeClosedChecker")
    private static void fenceAllThreads() {
        Arena.ofShared().close();
    }

    private void closeGaps() {
        robbed = false;
        for (int stack = 0; stack < bottoms.length; stack++) {
            int kept = bottoms[stack];
            for (int index = kept, end = end(stack); index < end; index++) {
                if (slots[index] != STOLEN) {
                    slots[kept++] = slots[index];
                }
            }
            setEnd(stack, kept);
        }
    }

    private void repack(int spareSlots) {
        long[] old = slots;
        usedSlots = PADDING + bottoms.length;
        slots = new long[usedSlots + Arrays.stream(capacities).sum() + 2 * bottoms.length + spareSlots + PADDING];
        for (int stack = 0; stack < bottoms.length; stack++) {
            int size = old.length == 0 ? 0 : (int) old[PADDING + stack] + 1 - bottoms[stack];
            place(stack, old, size, capacities[stack]);
        }
    }

    private void place(int stack, long[] from, int size, int capacity) {
        int bottom = usedSlots + 1;
        System.arraycopy(from, bottoms[stack], slots, bottom, size);
        slots[bottom - 1] = WALL;
        slots[bottom + capacity] = WALL;
        usedSlots += capacity + 2;
        bottoms[stack] = bottom;
        capacities[stack] = capacity;
        setEnd(stack, bottom + size);
    }

    private int end(int stack) {
        return (int) (long) SLOT.getAcquire(slots, PADDING + stack) + 1;
    }

    private void setEnd(int stack, int end) {
        slots[PADDING + stack] = end - 1L;
    }
}
