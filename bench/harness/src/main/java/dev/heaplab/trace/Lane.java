package dev.heaplab.trace;

/** What one real thread replays: {@link Op}s over a private table of addresses. Immutable. */
public final class Lane {
    private final long[] ops;
    private final long[] largeSizes;
    private final int slots;

    Lane(long[] ops, long[] largeSizes, int slots) {
        this.ops = ops;
        this.largeSizes = largeSizes;
        this.slots = slots;
    }

    /** The number of steps. Not every step is a recorded call: {@link TraceSummary#ops} counts those. */
    public int length() {
        return ops.length;
    }

    /** A step, to be decoded with {@link Op}. */
    public long op(int index) {
        return ops[index];
    }

    /** The requested size of a step's block, which may be 0. */
    public long sizeBytes(long op) {
        int operand = Op.operand(op);
        return operand >= 0 ? operand : largeSizes[~operand];
    }

    /** The length of the address table: the most blocks that this lane holds at once, and the null slot. */
    public int slots() {
        return slots;
    }

    /** Another lane of the same trace. */
    Lane sibling(long[] otherOps, int otherSlots) {
        return new Lane(otherOps, largeSizes, otherSlots);
    }
}
