package dev.heaplab.gc.barrier;

import dev.heaplab.collector.MutatorContext;
import dev.heaplab.model.ObjectModel;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jctools.queues.varhandle.MpmcVarHandleArrayQueue;

/**
 * Carries the objects that a {@link SnapshotBarrier} logs from mutators to the marker, a buffer at a time. Each writer
 * belongs to one mutator, and draining may run beside them.
 */
public final class SnapshotLog {
    private static final int BUFFER_ENTRIES = 512;

    private final ObjectModel model;
    private final LongPredicate needsMarking;
    /** Compressed addresses, ended by a 0 unless the buffer is full. */
    private final Queue<int[]> filled = new ConcurrentLinkedQueue<>();
    /** Buffers come back, so that the barrier makes no garbage once there are enough. */
    private final Queue<int[]> spare = new MpmcVarHandleArrayQueue<>(256);
    /** Changes only in a pause, which orders it with the mutators' reads. */
    private boolean active;

    /** @param needsMarking filters what is logged; the objects that it accepts must not move during the trace */
    public SnapshotLog(ObjectModel model, LongPredicate needsMarking) {
        this.model = model;
        this.needsMarking = needsMarking;
    }

    /** A mutator's context, with a buffer for this log. */
    public final class Writer implements MutatorContext {
        private final MutatorContext allocation;
        private int[] buffer = new int[BUFFER_ENTRIES];
        private int count;

        private Writer(MutatorContext allocation) {
            this.allocation = allocation;
        }

        @Override
        public long allocate(long sizeBytes) {
            return allocation.allocate(sizeBytes);
        }

        @Override
        public void retire() {
            flush();
            allocation.retire();
        }

        @Override
        public void detach() {
            flush();
            allocation.detach();
        }

        void log(int ref) {
            long address = model.addressOf(ref);
            if (needsMarking.test(address)) {
                buffer[count++] = ObjectModel.compress(address);
                if (count == BUFFER_ENTRIES) {
                    flush();
                }
            }
        }

        private void flush() {
            if (count > 0) {
                if (count < BUFFER_ENTRIES) {
                    buffer[count] = 0;
                }
                filled.add(buffer);
                int[] next = spare.poll();
                buffer = next != null ? next : new int[BUFFER_ENTRIES];
                count = 0;
            }
        }
    }

    public Writer wrap(MutatorContext allocation) {
        return new Writer(allocation);
    }

    public boolean isActive() {
        return active;
    }

    /** In a pause. */
    public void start() {
        active = true;
    }

    /** In a pause. Drops whatever was not drained. */
    public void stop() {
        active = false;
        drain(_ -> {}, Integer.MAX_VALUE);
    }

    /** Gives the objects of at most so many buffers to the marker, and tells whether there were any. */
    public boolean drain(LongConsumer marker, int maxBuffers) {
        int drained = 0;
        for (int[] buffer; drained < maxBuffers && (buffer = filled.poll()) != null; drained++) {
            for (int index = 0; index < BUFFER_ENTRIES && buffer[index] != 0; index++) {
                marker.accept(ObjectModel.expand(buffer[index]));
            }
            spare.offer(buffer);
        }
        return drained > 0;
    }
}
