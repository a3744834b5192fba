package dev.heaplab.alloc;

import java.lang.foreign.Arena;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * One thread's numbered stacks of free blocks. The owner pushes and pops with plain accesses, and yet another thread can
 * {@link #steal} the blocks, so an idle owner strands none: the thief pays for both sides' fences. The compiler keeps the
 * owner's accesses in order, because they are to one array at indices that it cannot tell apart.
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
    private static final int PADDING = 16;

    /** The index of each stack's latest block, and then the stacks, which grow towards lower indices. */
    private long[] slots;
    /** The index of the wall that each stack stands on. */
    private final int[] floors;

    private final int[] capacities;
    private int usedSlots;
    private boolean robbed;

    /** Stacks of capacity 0. */
    public BlockStacks(int count) {
        floors = new int[count];
        capacities = new int[count];
        slots = new long[PADDING + count];
        repack(0);
    }

    /** False if the stack is full. */
    public boolean push(int stack, long block) {
        long[] array = slots;
        long top = array[PADDING + stack] - 1;
        if (array[(int) top] < 0) {
            return false;
        }
        array[(int) top] = block;
        array[PADDING + stack] = top;
        return true;
    }

    /** The latest block; or 0 if there is none, or a thief has been here. */
    public long pop(int stack) {
        long[] array = slots;
        long top = array[PADDING + stack];
        // Claim, then read: a thief that emptied the slot too late for the read is sure to see the claim.
        array[PADDING + stack] = top + 1;
        long block = array[(int) top];
        if (block > 0) {
            return block;
        }
        array[PADDING + stack] = top;
        return 0;
    }

    /** For the owner, or while it is in no call; as is all below but {@link #steal}. */
    public int size(int stack) {
        if (robbed) {
            closeGaps();
        }
        return floors[stack] - top(stack);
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
        capacities[stack] = capacity;
        if (usedSlots + capacity + 2 > slots.length - PADDING) {
            repack(Arrays.stream(capacities).sum() / 2);
        } else {
            place(stack, slots);
        }
    }

    /** Adds up to {@code count} blocks, to be popped in the order in which they were supplied. */
    public void refill(int stack, int count, Filler filler) {
        int to = floors[stack] - size(stack);
        int from = Math.max(floors[stack] - capacities[stack], to - count);
        int supplied = filler.fill(slots, from, to) - from;
        if (from + supplied < to) {
            System.arraycopy(slots, from, slots, to - supplied, supplied);
        }
        setTop(stack, to - supplied);
    }

    /** Hands over all but the latest {@code keep} blocks. */
    public void spill(int stack, int keep, Sink sink) {
        if (size(stack) > keep) {
            int top = top(stack);
            sink.accept(slots, top + keep, floors[stack]);
            System.arraycopy(slots, top, slots, floors[stack] - keep, keep);
            setTop(stack, floors[stack] - keep);
        }
    }

    /** A copy of a stack's blocks, the latest first. */
    public long[] blocks(int stack) {
        return Arrays.copyOfRange(slots, floors[stack] - size(stack), floors[stack]);
    }

    /** Forgets all blocks. */
    public void clear() {
        for (int stack = 0; stack < floors.length; stack++) {
            setTop(stack, floors[stack]);
        }
    }

    /** For another thread: empties each stack into its sink, whatever the owner is doing. */
    public void steal(IntFunction<Sink> sinks) {
        long[][] loot = new long[floors.length][];
        Arrays.setAll(loot, this::snatch);
        if (Arrays.stream(loot).flatMapToLong(Arrays::stream).allMatch(block -> block == STOLEN)) {
            return;
        }
        robbed = true;
        fenceAllThreads(); // Shows the claim of each block that the owner has popped.
        int[] tops = new int[floors.length];
        Arrays.setAll(tops, this::top);
        fenceAllThreads(); // Shows each block that it pushed to reach these tops.
        for (int stack = 0; stack < loot.length; stack++) {
            int count = confirm(stack, tops[stack], loot[stack]);
            if (count > 0) {
                sinks.apply(stack).accept(loot[stack], 0, count);
            }
        }
    }

    /** Empties the slots that seem to be in use, and returns what they held, from the floor on. */
    private long[] snatch(int stack) {
        long[] blocks = new long[Math.max(0, floors[stack] - top(stack))];
        Arrays.setAll(blocks, i -> (long) SLOT.getAndSet(slots, floors[stack] - 1 - i, STOLEN));
        return blocks;
    }

    /** Keeps the blocks whose slots the owner has neither claimed nor filled again, and puts the others back. */
    private int confirm(int stack, int top, long[] blocks) {
        int count = 0;
        for (int i = 0; i < blocks.length; i++) {
            int index = floors[stack] - 1 - i;
            if (index < top) {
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
        for (int stack = 0; stack < floors.length; stack++) {
            int kept = floors[stack];
            for (int index = kept - 1, top = top(stack); index >= top; index--) {
                if (slots[index] != STOLEN) {
                    slots[--kept] = slots[index];
                }
            }
            setTop(stack, kept);
        }
    }

    private void repack(int spareSlots) {
        long[] old = slots;
        usedSlots = PADDING + floors.length;
        slots = new long[usedSlots + Arrays.stream(capacities).sum() + 2 * floors.length + spareSlots + PADDING];
        for (int stack = 0; stack < floors.length; stack++) {
            place(stack, old);
        }
    }

    /** Moves a stack from its place in {@code from} to the first unused slots. */
    private void place(int stack, long[] from) {
        int top = (int) from[PADDING + stack];
        int size = floors[stack] - top;
        int floor = usedSlots + 1 + capacities[stack];
        System.arraycopy(from, top, slots, floor - size, size);
        slots[usedSlots] = WALL;
        slots[floor] = WALL;
        usedSlots = floor + 1;
        floors[stack] = floor;
        setTop(stack, floor - size);
    }

    private int top(int stack) {
        return (int) (long) SLOT.getAcquire(slots, PADDING + stack);
    }

    private void setTop(int stack, int top) {
        slots[PADDING + stack] = top;
    }
}
