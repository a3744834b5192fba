package dev.heaplab.objects.program;

import org.jspecify.annotations.Nullable;

/** Allocates small objects, each of which dies when the next is made. */
public abstract class AllocateOnly extends Program {
    /** Short loops keep the JIT from compiling the one long call on the stack. */
    private static final int BATCH = 1024;

    public record Size(int objects) {}

    private final int objects;
    private final Share share;

    protected AllocateOnly(Size size, Share share) {
        this.objects = size.objects();
        this.share = share;
    }

    /** Makes objects that hold {@code first}, {@code first + 1}, …, and returns what the last holds. */
    protected abstract long allocate(long first, int count);

    @Override
    public final long run() {
        long batches = Math.ceilDiv(objects, BATCH);
        long sum = 0;
        for (long batch = share.first(batches); batch < share.end(batches); batch++) {
            long first = share.random(batch);
            int count = (int) Math.min(BATCH, objects - batch * BATCH);
            sum += expect(first + count - 1, allocate(first, count), "the newest object's value");
        }
        return sum;
    }

    public static final class Plain extends AllocateOnly {
        private record Box(long value) {}

        /** So far from other objects that its card shares no cache line of the card table with another thread's. */
        private static final int MIDDLE = 8192;

        /** Each object is stored here, or escape analysis would remove it. */
        private final @Nullable Box[] newest = new Box[2 * MIDDLE];

        public Plain(Size size, Share share) {
            super(size, share);
        }

        @Override
        @SuppressWarnings("NullAway") // A batch is never empty.
        protected long allocate(long first, int count) {
            for (int index = 0; index < count; index++) {
                newest[MIDDLE] = new Box(first + index);
            }
            return newest[MIDDLE].value;
        }
    }
}
