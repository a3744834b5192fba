package dev.heaplab.guest.ops;

import dev.heaplab.guest.runtime.Latch;
import dev.heaplab.guest.runtime.Machine;
import java.lang.invoke.VarHandle;

/**
 * What a method's first translation has seen, until the method is hot. A race between threads only loses a count.
 *
 * @param counts the method's calls and its loops' turns, and then a row for each step
 * @param threshold how many calls make it hot
 */
@SuppressWarnings("ArrayRecordComponent")
public record Profile(Latch hot, int[] counts, int threshold) {
    /** How many types of receiver a call remembers. */
    public static final int RECEIVERS = 2;

    private static final int CALLS = 0;
    private static final int TURNS = 1;
    private static final int TURNS_PER_CALL = 8;

    /** A method that stays in a loop stops counting after this many times the threshold. */
    private static final int LONG_LOOP = 64;

    /** A step's count, and then a type and a count for each receiver. */
    private static final int ROW = 1 + 2 * RECEIVERS;

    public Profile(int steps, int threshold) {
        this(new Latch(), new int[row(steps)], threshold);
    }

    /** Counts a call of the method, and tells whether its hot translation should take it. */
    public boolean enter() {
        return hot.isSet() || warm();
    }

    public void turn() {
        if (!hot.isSet() && ++counts[TURNS] / LONG_LOOP > threshold) {
            hot.set();
        }
    }

    public void reach(int step) {
        if (!hot.isSet()) {
            counts[row(step)]++;
        }
    }

    public static void receive(Profile profile, int step, int receiver, Machine machine) {
        if (!profile.hot.isSet()) {
            profile.countReceiver(row(step), machine.typeIndex(receiver));
        }
    }

    public int count(int step) {
        return counts[row(step)];
    }

    /** How often a step runs in one call of the method. */
    public double frequency(int step) {
        return (double) count(step) / Math.max(1, counts[CALLS]);
    }

    public int receiverType(int step, int receiver) {
        return counts[row(step) + 1 + 2 * receiver];
    }

    public int receiverCount(int step, int receiver) {
        return counts[row(step) + 2 + 2 * receiver];
    }

    private boolean warm() {
        if (++counts[CALLS] + counts[TURNS] / TURNS_PER_CALL > threshold) {
            hot.set();
        }
        return hot.isSet();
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
        return TURNS + 1 + step * ROW;
    }
}
