package dev.heaplab.blocks.trial;

import dev.heaplab.bench.Figures;
import dev.heaplab.bench.HeapMap;
import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.memory.Budget;

/** Records the {@link HeapMap} of one iteration on a new heap, from the addresses that the allocator returns. */
final class BlockMapPass {
    private final HeapSubject subject;
    private final HeapMap map;
    private final long[] addresses;
    private final long[] sizes;

    /** False while the iteration is prepared. */
    private boolean clockRuns;

    private BlockMapPass(HeapSubject subject, int slots, long calls) {
        this.subject = subject;
        this.map = new HeapMap(HeapMap.Clock.CALLS, calls);
        this.addresses = new long[slots];
        this.sizes = new long[slots];
    }

    /** @param calls the number of calls in an iteration */
    static void run(Pattern pattern, HeapSubject subject, int threads, long calls, Figures figures) {
        var pass = new BlockMapPass(subject, pattern.slots(), calls);
        try (var session = new Session(pattern, subject, threads)) {
            session.crew().observe((_, blocks) -> pass.new Mapped(blocks));
            session.prepare();
            pass.addFrame();
            pass.clockRuns = true;
            session.iterate();
            pass.addFrame();
        }
        pass.map.report(figures);
    }

    /** A frame stays due until it is complete, so other threads wait here after their next call. */
    private void tick() {
        if (clockRuns && map.advance(1, 1)) {
            synchronized (this) {
                if (map.isDue()) {
                    addFrame();
                }
            }
        }
    }

    private void addFrame() {
        var frame = new HeapMap.Frame();
        for (int slot = 0; slot < sizes.length; slot++) {
            long address = addresses[slot];
            if (address != 0) {
                frame.mark(address, sizes[slot]);
            }
        }
        Budget budget = subject.pages.budget();
        map.add(frame, budget.heldBytes() + budget.sampleSideTables(), 0);
    }

    private void swap(int one, int other) {
        long address = addresses[one];
        long size = sizes[one];
        put(one, addresses[other], sizes[other]);
        put(other, address, size);
    }

    private void put(int slot, long address, long sizeBytes) {
        sizes[slot] = sizeBytes;
        addresses[slot] = address;
    }

    private final class Mapped extends ObservedBlocks {
        Mapped(Blocks inner) {
            super(inner);
        }

        @Override
        void request(Request request, int slot, long sizeBytes, long alignment) {
            pass(request, slot, sizeBytes, alignment);
            put(slot, inner.address(slot), sizeBytes);
            tick();
        }

        @Override
        public void free(int slot) {
            put(slot, 0, 0);
            inner.free(slot);
            tick();
        }

        @Override
        public void move(int from, int to) {
            swap(from, to);
            inner.move(from, to);
        }

        @Override
        public void exchange(int own, int shared) {
            synchronized (BlockMapPass.this) {
                swap(own, shared);
                inner.exchange(own, shared);
            }
        }
    }
}
