package dev.heaplab.guest.ops;

import dev.heaplab.guest.runtime.HeapAccess;
import java.lang.invoke.VarHandle;

/** What a method's first translation has seen, until the method is hot. A race between threads only loses a count. */
public final class Profile {
    /** How many types of receiver a call remembers. */
    public static final int RECEIVERS = 2;

    private static final int TURNS_PER_CALL = 8;

    /** A method that stays in a loop stops counting after this many times the threshold. */
    private static final int LONG_LOOP = 64;

    /** A step's count, and then a type and a count for each receiver. */
    private static final int ROW = 1 + 2 * RECEIVERS;

    private final int[] counts;
    private final int threshold;
    private int calls;
    private int turns;
    private boolean isHot;

    /** The method is hot after {@code threshold} calls, or sooner if it loops. */
    public Profile(int steps, int threshold) {
        this.counts = new int[row(steps)];
        this.threshold = threshold;
    }

    /** Counts a call of the method, and tells whether its hot translation should take it. */
    public boolean enter() {
        return isHot || warm();
    }

    public void turn() {
        if (!isHot && ++turns / LONG_LOOP > threshold) {
            isHot = true;
        }
    }

    public void reach(int step) {
        if (!isHot) {
            counts[row(step)]++;
        }
    }

    public static void receive(Profile profile, int step, int receiver, HeapAccess heap) {
        if (!profile.isHot) {
            profile.countReceiver(row(step), heap.typeIndex(receiver));
        }
    }

    public int count(int step) {
        return counts[row(step)];
    }

    /** How often a step runs in one call of the method. */
    public double frequency(int step) {
        return (double) count(step) / Math.max(1, calls);
    }

    public int receiverType(int step, int receiver) {
        return counts[row(step) + 1 + 2 * receiver];
    }

    public int receiverCount(int step, int receiver) {
        return counts[row(step) + 2 + 2 * receiver];
    }

    private boolean warm() {
        isHot = ++calls + turns / TURNS_PER_CALL > threshold;
        return isHot;
    }

    private void countReceiver(int row, int typeIndex) {
        counts[row]++;
        for (int at = row + 1; at < row + ROW; at += 2) {
            if (counts[at] == typeIndex || counts[at + 1] == 0) {
                counts[at] = typeIndex;
                VarHandle.releaseFence();
                counts[at + 1]++;
                return;
            }
        }
    }

    private static int row(int step) {
        return step * ROW;
    }
}
