package dev.heaplab.trace;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;

/** Turns the calls of any format into a {@link Trace}. A block is named by its address, or its id; 0 is null. */
final class TraceBuilder {
    private final Limits limits;
    private final PagedLongs ops = new PagedLongs();
    private final PagedLongs largeSizes = new PagedLongs();

    /** The value of a live block's slot is the index of the op that gave the block its size. */
    private final SlotTable blocks = new SlotTable();

    private final SlotTable threadIds = new SlotTable();
    private final EnumMap<Quirk, long[]> quirks = new EnumMap<>(Quirk.class);
    private char[] threads = new char[0];
    private int thread;
    private long calls;
    private long skippedCalls;
    private long liveBlocks;
    private long liveBytes;
    private long peakLiveBytes;
    private long remoteFrees;

    TraceBuilder(Limits limits) {
        this.limits = limits;
    }

    /** The calls to replay. */
    long calls() {
        return calls - skippedCalls;
    }

    /** The most text that the calls so far, skipped ones too, may have taken. */
    long maxChars() {
        return limits.chars(calls);
    }

    long liveBlocks() {
        return liveBlocks;
    }

    long liveBytes() {
        return liveBytes;
    }

    void tolerate(Quirk quirk) {
        quirks.computeIfAbsent(quirk, _ -> new long[1])[0]++;
    }

    /** Names the thread that makes the following calls. */
    void switchThread(long id) {
        int slot = threadIds.find(id);
        if (slot == SlotTable.ABSENT) {
            slot = threadIds.take();
            if (slot > limits.threads()) {
                throw BadTrace.pastLimit(limits.threads(), "threads");
            }
            threadIds.bind(id, slot);
        }
        thread = slot - 1;
    }

    void malloc(long address, long sizeBytes) {
        allocate(Op.ALLOCATE, address, sizeBytes, 1);
    }

    void calloc(long address, long count, long elementBytes) {
        boolean overflows = Math.unsignedMultiplyHigh(count, elementBytes) != 0;
        allocate(Op.ALLOCATE_ZEROED, address, overflows ? -1 : count * elementBytes, 1);
    }

    void memalign(long address, long alignment, long sizeBytes) {
        if (address == 0) {
            failedCall();
            return;
        }
        if (Long.compareUnsigned(alignment, Op.MAX_ALIGNMENT) > 0) {
            throw BadTrace.pastLimit(Op.MAX_ALIGNMENT, "bytes of alignment");
        }
        if (Long.bitCount(alignment) != 1) {
            tolerate(Quirk.ODD_ALIGNMENT);
        }
        allocate(Op.ALLOCATE_ALIGNED, address, sizeBytes, alignment <= 1 ? 1 : Long.highestOneBit(2 * alignment - 1));
    }

    void realloc(long address, long oldAddress, long sizeBytes) {
        if (oldAddress == 0) {
            malloc(address, sizeBytes);
        } else if (address == 0 && sizeBytes == 0) {
            tolerate(Quirk.REALLOC_TO_ZERO);
            free(oldAddress);
        } else if (address == 0) {
            failedCall();
        } else {
            resize(address, blocks.unbind(oldAddress), sizeBytes);
        }
    }

    void free(long address) {
        int slot = blocks.unbind(address);
        if (slot == SlotTable.ABSENT) {
            idleCall(address == 0 ? Quirk.NULL_FREE : Quirk.UNKNOWN_FREE);
            return;
        }
        countCall();
        int origin = blocks.value(slot);
        if (thread != (origin < threads.length ? threads[origin] : 0)) {
            remoteFrees++;
        }
        release(slot);
    }

    void failedCall() {
        idleCall(Quirk.FAILED_CALL);
    }

    /** A call that changes nothing. It is still one op. */
    void idleCall(Quirk reason) {
        countCall();
        tolerate(reason);
        append(Op.of(Op.FREE, Op.NULL_SLOT, 0));
    }

    /** A call by a process that is not replayed. */
    void skipCall() {
        countCall();
        skippedCalls++;
        tolerate(Quirk.OTHER_PROCESS);
    }

    /** Takes the name from a block, which stays live. Returns whether there was one. */
    boolean forget(long address) {
        return blocks.unbind(address) != SlotTable.ABSENT;
    }

    Trace build(String format) {
        var tolerated = new EnumMap<Quirk, Long>(Quirk.class);
        quirks.forEach((quirk, count) -> tolerated.put(quirk, count[0]));
        var summary = new TraceSummary(
                format,
                calls(),
                peakLiveBytes,
                liveBlocks,
                liveBytes,
                Math.max(1, threadIds.slots() - 1),
                remoteFrees,
                Collections.unmodifiableMap(tolerated));
        int slots = blocks.slots();
        blocks.discard();
        threads = Arrays.copyOf(threads, Math.min(threads.length, ops.size()));
        return new Trace(new Lane(ops.drain(), largeSizes.drain(), slots), threads, summary);
    }

    private void allocate(int kind, long address, long sizeBytes, long alignment) {
        if (address == 0) {
            failedCall();
            return;
        }
        vacate(address);
        liveBlocks++;
        place(kind, blocks.take(), address, sizeBytes, alignment);
    }

    private void resize(long address, int slot, long sizeBytes) {
        if (slot == SlotTable.ABSENT) {
            tolerate(Quirk.UNKNOWN_REALLOC);
            malloc(address, sizeBytes);
            return;
        }
        vacate(address);
        liveBytes -= sizeBytes(sizeOperand(slot));
        place(Op.REALLOCATE, slot, address, sizeBytes, 1);
    }

    /** An allocator gives out an address again only after its block was freed, recorded or not. */
    private void vacate(long address) {
        int slot = blocks.unbind(address);
        if (slot != SlotTable.ABSENT) {
            tolerate(Quirk.MISSING_FREE);
            release(slot);
        }
    }

    private void place(int kind, int slot, long address, long sizeBytes, long alignment) {
        countCall();
        liveBytes += sizeBytes;
        if (sizeBytes < 0 || liveBytes < 0) {
            throw BadTrace.pastLimit(Long.MAX_VALUE, "live bytes");
        }
        peakLiveBytes = Math.max(peakLiveBytes, liveBytes);
        int operand = (int) sizeBytes;
        if (sizeBytes == 0) {
            tolerate(Quirk.ZERO_SIZE);
        } else if (sizeBytes > Op.MAX_OPERAND) {
            operand = ~largeSizes.size();
            largeSizes.add(sizeBytes);
        }
        blocks.bind(address, slot);
        blocks.setValue(slot, ops.size());
        append(Op.withAlignment(Op.of(kind, slot, operand), alignment));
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

    private void countCall() {
        if (++calls > limits.ops()) {
            throw BadTrace.pastLimit(limits.ops(), "ops");
        }
    }

    private void append(long op) {
        int index = ops.size();
        if (thread != 0) {
            if (index >= threads.length) {
                threads = Arrays.copyOf(threads, index + index / 4 + 1024);
            }
            threads[index] = (char) thread;
        }
        ops.add(op);
    }
}
