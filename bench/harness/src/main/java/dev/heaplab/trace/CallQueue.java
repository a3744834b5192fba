package dev.heaplab.trace;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * Passes calls to a {@link BlockTracker} in batches. The tracker works through one batch on another thread while the
 * parser fills the next, and batches let it prefetch. Only one batch is ever under way, so the order is kept.
 */
final class CallQueue {
    /** In place of an op's kind: {@link BlockTracker#forget}. */
    static final int FORGET = 7;

    private static final int BATCH_CALLS = 1 << 13;
    private static final int PREFETCH_CALLS = 256;

    private final BlockTracker tracker = new BlockTracker();
    private Batch filling = new Batch();
    private int filled;

    /** Yields the batch that the tracker has finished with. */
    private CompletableFuture<Batch> underWay = CompletableFuture.completedFuture(new Batch());

    /** The template is an op that lacks its slot and size. Only a realloc has a new address. */
    void add(long template, long address, long newAddress, long sizeBytes, int thread) {
        Batch batch = filling;
        batch.templates[filled] = (byte) template;
        batch.addresses[filled] = address;
        batch.newAddresses[filled] = newAddress;
        batch.sizes[filled] = sizeBytes;
        batch.threads[filled] = (char) thread;
        if (++filled == BATCH_CALLS) {
            filling = awaitTracker();
            filled = 0;
            underWay = CompletableFuture.supplyAsync(() -> track(batch, BATCH_CALLS));
        }
    }

    /** The tracker, once it has seen every call so far. */
    BlockTracker drain() {
        awaitTracker();
        track(filling, filled);
        filled = 0;
        return tracker;
    }

    private Batch awaitTracker() {
        try {
            return underWay.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof OutOfMemoryError exhausted) {
                throw exhausted;
            }
            throw e;
        }
    }

    private Batch track(Batch batch, int count) {
        BlockTracker blocks = tracker;
        for (int from = 0; from < count; from += PREFETCH_CALLS) {
            batch.track(blocks, from, Math.min(count, from + PREFETCH_CALLS));
        }
        return batch;
    }

    private static final class Batch {
        final byte[] templates = new byte[BATCH_CALLS];
        final long[] addresses = new long[BATCH_CALLS];
        final long[] newAddresses = new long[BATCH_CALLS];
        final long[] sizes = new long[BATCH_CALLS];
        final char[] threads = new char[BATCH_CALLS];

        void track(BlockTracker tracker, int from, int to) {
            tracker.prefetch(addresses, from, to);
            for (int i = from; i < to; i++) {
                long template = Byte.toUnsignedLong(templates[i]);
                tracker.switchThread(threads[i]);
                switch (Op.kind(template)) {
                    case Op.FREE -> tracker.free(addresses[i]);
                    case Op.REALLOCATE -> tracker.resize(newAddresses[i], addresses[i], sizes[i]);
                    case FORGET -> tracker.forget(addresses[i]);
                    default -> tracker.allocate(template, addresses[i], sizes[i]);
                }
            }
        }
    }
}
