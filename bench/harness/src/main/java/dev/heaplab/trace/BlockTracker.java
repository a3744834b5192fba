package dev.heaplab.trace;

/** Follows each block from its address to its slot, and writes the {@link Op}s. It refuses nothing. */
final class BlockTracker {
    /** A smaller table stays in the processor's caches. */
    private static final int PREFETCH_SLOTS = 1 << 15;

    private final QuirkCounts quirks = new QuirkCounts();
    private final PagedLongs ops = new PagedLongs();
    private final OpThreads threads = new OpThreads();
    private final PagedLongs largeSizes = new PagedLongs();

    /** The value of a live block's slot is the index of the op that gave the block its size. */
    private final SlotTable blocks = new SlotTable();

    private int thread;
    private long liveBlocks;
    private long liveBytes;
    private long peakLiveBytes;
    private long remoteFrees;

    /** Keeps the JIT from dropping the loads of {@link #prefetch}. */
    @SuppressWarnings("UnusedVariable")
    private long prefetched;

    long liveBlocks() {
        return liveBlocks;
    }

    long liveBytes() {
        return liveBytes;
    }

    void switchThread(int number) {
        thread = number;
    }

    /**
     * Loads what calls on these addresses will need. One call misses the cache several times in a row; here each loop
     * takes one step for every address, so that the misses overlap.
     */
    void prefetch(long[] addresses, int from, int to) {
        if (blocks.slots() < PREFETCH_SLOTS) {
            return;
        }
        var slots = new int[to - from];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = blocks.firstInBucket(addresses[from + i]);
        }
        for (int step = 0; step < 2; step++) {
            for (int i = 0; i < slots.length; i++) {
                slots[i] = blocks.stepTowards(addresses[from + i], slots[i]);
            }
        }
        for (int i = 0; i < slots.length; i++) {
            int origin = blocks.value(slots[i]);
            prefetched += ops.get(origin) + threads.get(origin);
        }
    }

    /** The template is an op that lacks its slot and size. */
    void allocate(long template, long address, long sizeBytes) {
        vacate(address);
        liveBlocks++;
        place(template, blocks.take(), address, sizeBytes);
    }

    void resize(long address, long oldAddress, long sizeBytes) {
        int slot = blocks.unbind(oldAddress);
        if (slot == SlotTable.ABSENT) {
            quirks.add(Quirk.UNKNOWN_REALLOC);
            allocate(Op.ALLOCATE, address, sizeBytes);
            return;
        }
        if (address != oldAddress) {
            vacate(address);
        }
        liveBytes -= sizeBytes(sizeOperand(slot));
        place(Op.REALLOCATE, slot, address, sizeBytes);
    }

    void free(long address) {
        int slot = blocks.unbind(address);
        if (slot == SlotTable.ABSENT) {
            if (address != 0) {
                quirks.add(Quirk.UNKNOWN_FREE);
            }
            append(Op.of(Op.FREE, Op.NULL_SLOT, 0));
            return;
        }
        remoteFrees += threads.get(blocks.value(slot)) == thread ? 0 : 1;
        release(slot);
    }

    /** Takes the name from a block, if there is one, and leaves the block live. */
    void forget(long id) {
        if (blocks.unbind(id) != SlotTable.ABSENT) {
            quirks.add(Quirk.REUSED_LIVE_ID);
        }
    }

    Trace build(String format, long calls, int threadCount, QuirkCounts parserQuirks) {
        var summary = new TraceSummary(
                format,
                calls,
                peakLiveBytes,
                liveBlocks,
                liveBytes,
                threadCount,
                remoteFrees,
                quirks.plus(parserQuirks));
        int slots = blocks.slots();
        blocks.discard();
        return new Trace(new Lane(ops.drain(), largeSizes.drain(), slots), threads, summary);
    }

    /** An allocator gives out an address again only after its block was freed, recorded or not. */
    private void vacate(long address) {
        int slot = blocks.unbind(address);
        if (slot != SlotTable.ABSENT) {
            quirks.add(Quirk.MISSING_FREE);
            release(slot);
        }
    }

    private void place(long template, int slot, long address, long sizeBytes) {
        liveBytes += sizeBytes;
        peakLiveBytes = Math.max(peakLiveBytes, liveBytes);
        int operand = (int) sizeBytes;
        if (sizeBytes > Op.MAX_OPERAND) {
            operand = ~largeSizes.size();
            largeSizes.add(sizeBytes);
        }
        blocks.bind(address, slot);
        blocks.setValue(slot, ops.size());
        append(template | Op.of(0, slot, operand));
    }

    private void release(int slot) {
        int operand = sizeOperand(slot);
        liveBlocks--;
        liveBytes -= sizeBytes(operand);
        blocks.release(slot);
        append(Op.of(Op.FREE, slot, operand));
    }

    private int sizeOperand(int slot) {
        return Op.operand(ops.get(blocks.value(slot)));
    }

    private long sizeBytes(int operand) {
        return operand >= 0 ? operand : largeSizes.get(~operand);
    }

    private void append(long op) {
        threads.set(ops.size(), thread);
        ops.add(op);
    }
}
