package dev.heaplab.blocks.trial;

import dev.heaplab.bench.Figures;
import dev.heaplab.bench.ProcessMemory;
import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.blocks.Subject;
import java.lang.ref.Reference;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Counts the live bytes of one iteration on a new subject, and sets them against the memory that the subject took. */
final class Census {
    private final Tally requested;
    private final Tally usable;

    private Census(int slots) {
        requested = new Tally(slots);
        usable = new Tally(slots);
    }

    /** What was seen while the subject was still there. */
    private record Reading(Object table, OptionalLong peakHeldBytes, long sideTableBytes, long javaHeapBytes) {}

    static void run(Pattern pattern, Supplier<Subject> subjects, int threads, Figures figures) {
        var census = new Census(pattern.slots());
        Reading reading = census.observe(new Session(pattern, subjects.get(), threads));
        long metadataBytes;
        try {
            // The subject is unreachable now, and all that the harness had is still held.
            metadataBytes = Math.max(0, reading.javaHeapBytes() - ProcessMemory.liveJavaHeapBytes());
        } finally {
            Reference.reachabilityFence(reading.table());
            Reference.reachabilityFence(pattern);
            Reference.reachabilityFence(census);
        }

        long live = census.requested.peak.get();
        long usable = census.usable.peak.get();
        figures.put(BlockFigures.PEAK_LIVE, live);
        figures.put(BlockFigures.JAVA_METADATA, metadataBytes);
        figures.put(BlockFigures.INTERNAL_FRAGMENTATION, 1 - (double) live / usable);
        if (reading.peakHeldBytes().isPresent()) {
            long held = reading.peakHeldBytes().getAsLong();
            long footprint = held + reading.sideTableBytes() + metadataBytes;
            figures.put(BlockFigures.PEAK_FOOTPRINT, footprint);
            figures.put(BlockFigures.SIDE_TABLES, reading.sideTableBytes());
            figures.put(BlockFigures.UTILISATION, (double) live / footprint);
            figures.put(BlockFigures.EXTERNAL_FRAGMENTATION, 1 - (double) usable / held);
        } else {
            figures.unmeasured(BlockFigures.PEAK_FOOTPRINT);
            figures.unmeasured(BlockFigures.SIDE_TABLES);
            figures.unmeasured(BlockFigures.UTILISATION);
            figures.unmeasured(BlockFigures.EXTERNAL_FRAGMENTATION);
        }
    }

    private Reading observe(Session session) {
        try (session) {
            session.crew().observe((_, blocks) -> new Counted(blocks));
            session.prepare();
            session.iterate();
            Subject subject = session.subject();
            var reading = new Reading(
                    subject.table(),
                    subject.peakHeldBytes(),
                    subject.sideTableBytes(),
                    ProcessMemory.liveJavaHeapBytes());
            session.empty();
            return reading;
        }
    }

    /** A size for each slot, their sum, and its peak. */
    private static final class Tally {
        final long[] sizes;
        final AtomicLong sum = new AtomicLong();
        final AtomicLong peak = new AtomicLong();

        Tally(int slots) {
            sizes = new long[slots];
        }

        void set(int slot, long size) {
            long now = sum.addAndGet(size - sizes[slot]);
            sizes[slot] = size;
            if (now > peak.get()) {
                peak.accumulateAndGet(now, Math::max);
            }
        }

        void swap(int one, int other) {
            long size = sizes[one];
            sizes[one] = sizes[other];
            sizes[other] = size;
        }
    }

    /** A block counts from after it is allocated until before it is freed, so the sum never exceeds the truth. */
    private final class Counted extends ObservedBlocks {
        Counted(Blocks inner) {
            super(inner);
        }

        @Override
        void request(Request request, int slot, long sizeBytes, long alignment) {
            pass(request, slot, sizeBytes, alignment);
            requested.set(slot, sizeBytes);
            usable.set(slot, inner.usableSize(slot));
        }

        @Override
        public void free(int slot) {
            requested.set(slot, 0);
            usable.set(slot, 0);
            inner.free(slot);
        }

        @Override
        public void move(int from, int to) {
            requested.swap(from, to);
            usable.swap(from, to);
            inner.move(from, to);
        }

        @Override
        public void exchange(int own, int shared) {
            synchronized (Census.this) {
                requested.swap(own, shared);
                usable.swap(own, shared);
                inner.exchange(own, shared);
            }
        }
    }
}
