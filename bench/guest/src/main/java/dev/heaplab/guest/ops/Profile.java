package dev.heaplab.guest.ops;

import dev.heaplab.guest.runtime.HeapAccess;
import java.lang.invoke.VarHandle;

/** What a method's first translation has seen. A race between threads only loses a count. */
public final class Profile {
    /** How many types of receiver a call remembers. */
    public static final int RECEIVERS = 2;

    private static final int TURNS_PER_CALL = 2;

    /** A step's row has how often it has called, how often it has begun a loop's turn, and each receiver's type and count. */
    private static final int TURNS = 1;

    private static final int FIRST_RECEIVER = 2;
    private static final int ROW = FIRST_RECEIVER + 2 * RECEIVERS;

    private final int[] counts;

    /** Set once, though a count may go back. Otherwise a loop's translation could hand over to itself for ever. */
    private final boolean[] hotLoops;

    private final long hotTurns;
    private int calls;
    private long turns;
    private boolean isHot;

    /** The method is hot after so many calls, or sooner if it loops. */
    public Profile(int steps, int hotCalls) {
        this.counts = new int[steps * ROW];
        this.hotLoops = new boolean[steps];
        this.hotTurns = (long) hotCalls * TURNS_PER_CALL;
    }

    /** Counts a call of the method, and tells whether its hot translation should take it. */
    public boolean enter() {
        return isHot || warm();
    }

    /** Counts a turn of a loop, and tells whether a hot translation should take over there. */
    public boolean turn(int head) {
        turns++;
        if (++counts[head * ROW + TURNS] > 2 * hotTurns) {
            hotLoops[head] = true;
        }
        return hotLoops[head];
    }

    /** Whether a loop has gone on well past what makes its method hot, so that waiting for the next call will not do. */
    public boolean isLoopHot(int head) {
        return hotLoops[head];
    }

    public void reach(int step) {
        counts[step * ROW]++;
    }

    public static void receive(Profile profile, int step, int receiver, HeapAccess heap) {
        profile.reach(step);
        profile.countReceiver(step * ROW, heap.typeIndex(receiver));
    }

    public int count(int step) {
        return counts[step * ROW];
    }

    /** How often a step runs in one call of the method. */
    public double frequency(int step) {
        return (double) count(step) / Math.max(1, calls);
    }

    public boolean hasOneReceiver(int step) {
        return receiverCount(step, 0) > 0 && receiverCount(step, 1) == 0;
    }

    public int receiverType(int step, int receiver) {
        return counts[step * ROW + FIRST_RECEIVER + 2 * receiver];
    }

    public int receiverCount(int step, int receiver) {
        return counts[step * ROW + FIRST_RECEIVER + 2 * receiver + 1];
    }

    private boolean warm() {
        isHot = (long) ++calls * TURNS_PER_CALL + turns > hotTurns;
        return isHot;
    }

    private void countReceiver(int row, int typeIndex) {
        for (int at = row + FIRST_RECEIVER; at < row + ROW; at += 2) {
            if (counts[at] == typeIndex || counts[at + 1] == 0) {
                counts[at] = typeIndex;
                VarHandle.releaseFence();
                counts[at + 1]++;
                return;
            }
        }
    }
}
