package dev.heaplab.objects.program;

import java.util.Arrays;

/**
 * Phases that each fill a table with arrays twice as large as the last, and then keep one in sixteen. The survivors are
 * scattered, so a collector that moves nothing is left with holes that later phases cannot use.
 */
public abstract class Fragment extends Program {
    private static final int SMALLEST_BYTES = 32;
    private static final int ARRAY_HEADER_BYTES = 16;
    private static final int GROUP = 16;

    /** The survivors of all phases die at the start of the next round. */
    public record Size(long phaseBytes, int phases, int rounds) {}

    private final Size size;
    private final Share share;

    protected Fragment(Size size, Share share) {
        this.size = size;
        this.share = share;
    }

    /** Makes the table, and the array for this phase's survivors. */
    protected abstract void startPhase(int phase, int slots, int survivors);

    /** Puts a new array of longs, whose last is {@code value}, in the table. */
    protected abstract void allocate(int slot, int length, long value);

    protected abstract void keep(int slot, int phase, int survivor);

    protected abstract void dropTable();

    protected abstract long survivorValue(int phase, int survivor);

    protected abstract void dropSurvivors();

    @Override
    public final long run() {
        long sum = 0;
        for (int round = 0; round < size.rounds(); round++) {
            dropSurvivors();
            for (int phase = 0; phase < size.phases(); phase++) {
                fill(phase);
            }
            for (int phase = 0; phase < size.phases(); phase++) {
                sum += checkSurvivors(phase);
            }
        }
        return sum;
    }

    private void fill(int phase) {
        int length = ((SMALLEST_BYTES << phase) - ARRAY_HEADER_BYTES) / Long.BYTES;
        int groups = ownGroups(phase);
        startPhase(phase, groups * GROUP, groups);
        for (int group = 0; group < groups; group++) {
            long value = value(phase, group);
            for (int member = 0; member < GROUP; member++) {
                allocate(group * GROUP + member, length, value + member);
            }
        }
        for (int group = 0; group < groups; group++) {
            keep(group * GROUP + survivorOf(value(phase, group)), phase, group);
        }
        dropTable();
    }

    private long checkSurvivors(int phase) {
        long sum = 0;
        for (int group = ownGroups(phase) - 1; group >= 0; group--) {
            long value = value(phase, group);
            sum += expect(value + survivorOf(value), survivorValue(phase, group), "a survivor's value");
        }
        return sum;
    }

    private long groups(int phase) {
        return Math.ceilDiv(size.phaseBytes() >> phase, SMALLEST_BYTES * GROUP);
    }

    private int ownGroups(int phase) {
        return (int) (share.end(groups(phase)) - share.first(groups(phase)));
    }

    private long value(int phase, int ownGroup) {
        return share.random(((long) phase << 32) + share.first(groups(phase)) + ownGroup);
    }

    private static int survivorOf(long value) {
        return (int) (value & (GROUP - 1));
    }

    public static final class Plain extends Fragment {
        private static final long[][] NO_TABLE = {};

        private final long[][][] survivors;
        private long[][] table = NO_TABLE;

        public Plain(Size size, Share share) {
            super(size, share);
            survivors = new long[size.phases()][][];
        }

        @Override
        protected void startPhase(int phase, int slots, int count) {
            table = new long[slots][];
            survivors[phase] = new long[count][];
        }

        @Override
        protected void allocate(int slot, int length, long value) {
            long[] array = new long[length];
            array[length - 1] = value;
            table[slot] = array;
        }

        @Override
        protected void keep(int slot, int phase, int survivor) {
            survivors[phase][survivor] = table[slot];
        }

        @Override
        protected void dropTable() {
            table = NO_TABLE;
        }

        @Override
        protected long survivorValue(int phase, int survivor) {
            long[] array = survivors[phase][survivor];
            return array[array.length - 1];
        }

        @Override
        protected void dropSurvivors() {
            Arrays.fill(survivors, NO_TABLE);
        }
    }
}
