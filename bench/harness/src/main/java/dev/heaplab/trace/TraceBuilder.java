package dev.heaplab.trace;

/** Takes the calls of any format, and checks each at once. A block is named by its address, or its id; 0 is null. */
final class TraceBuilder {
    private final Limits limits;
    private final QuirkCounts quirks = new QuirkCounts();
    private final CallQueue queue = new CallQueue();
    private final SlotTable threadIds = new SlotTable();
    private int thread;
    private long calls;
    private long skippedCalls;
    private long requestedBytes;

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
        return queue.drain().liveBlocks();
    }

    long liveBytes() {
        return queue.drain().liveBytes();
    }

    void tolerate(Quirk quirk) {
        quirks.add(quirk);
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
        request(Op.ALLOCATE, address, address, sizeBytes);
    }

    /** Unlike an address, an id that is used again does not show that its old block was freed. */
    void mallocWithId(long id, long sizeBytes) {
        queue.add(CallQueue.FORGET, id, 0, 0, thread);
        malloc(id, sizeBytes);
    }

    void calloc(long address, long count, long elementBytes) {
        boolean overflows = Math.unsignedMultiplyHigh(count, elementBytes) != 0;
        request(Op.ALLOCATE_ZEROED, address, address, overflows ? -1 : count * elementBytes);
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
        long powerOfTwo = alignment <= 1 ? 1 : Long.highestOneBit(2 * alignment - 1);
        request(Op.withAlignment(Op.ALLOCATE_ALIGNED, powerOfTwo), address, address, sizeBytes);
    }

    void realloc(long address, long oldAddress, long sizeBytes) {
        if (oldAddress == 0) {
            malloc(address, sizeBytes);
        } else if (address == 0 && sizeBytes == 0) {
            tolerate(Quirk.REALLOC_TO_ZERO);
            free(oldAddress);
        } else {
            request(Op.REALLOCATE, oldAddress, address, sizeBytes);
        }
    }

    void free(long address) {
        if (address == 0) {
            tolerate(Quirk.NULL_FREE);
        }
        countCall();
        queue.add(Op.FREE, address, 0, 0, thread);
    }

    void failedCall() {
        idleCall(Quirk.FAILED_CALL);
    }

    /** A call that changes nothing. It is still one op. */
    void idleCall(Quirk reason) {
        tolerate(reason);
        countCall();
        queue.add(Op.FREE, 0, 0, 0, thread);
    }

    /** A call by a process that is not replayed. */
    void skipCall() {
        tolerate(Quirk.OTHER_PROCESS);
        countCall();
        skippedCalls++;
    }

    Trace build(String format) {
        return queue.drain().build(format, calls(), Math.max(1, threadIds.slots() - 1), quirks);
    }

    private void request(long template, long address, long newAddress, long sizeBytes) {
        if (newAddress == 0) {
            failedCall();
            return;
        }
        requestedBytes += sizeBytes;
        if (sizeBytes < 0 || requestedBytes < 0) {
            throw BadTrace.pastLimit(Long.MAX_VALUE, "requested bytes");
        }
        if (sizeBytes == 0) {
            tolerate(Quirk.ZERO_SIZE);
        }
        countCall();
        queue.add(template, address, newAddress, sizeBytes, thread);
    }

    private void countCall() {
        if (++calls > limits.ops()) {
            throw BadTrace.pastLimit(limits.ops(), "ops");
        }
    }
}
