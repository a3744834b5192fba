package dev.heaplab.trace;

/**
 * One step of a replay, packed into a {@code long}: from the low end, 3 bits of kind, 5 of log2 alignment, 27 of slot
 * and 29 of operand. A slot indexes the replay's table of addresses. A negative operand stands for a size too large to
 * fit, which {@link Lane#sizeBytes} looks up.
 */
public final class Op {
    /** {@code table[slot] = allocate(size)}. */
    public static final int ALLOCATE = 0;

    /** {@code free(table[slot])}. The size is that of the block. */
    public static final int FREE = 1;

    /** {@code table[slot] = reallocate(table[slot], size)}, of a live block. */
    public static final int REALLOCATE = 2;

    /** {@code table[slot] = allocateZeroed(size)}. */
    public static final int ALLOCATE_ZEROED = 3;

    /** {@code table[slot] = allocate(size, alignment)}. */
    public static final int ALLOCATE_ALIGNED = 4;

    /** Publishes {@code table[slot]} in a cell, for the lane that uses the block next. */
    public static final int SEND = 5;

    /** Waits until a cell is filled, and copies it to {@code table[slot]}. */
    public static final int RECEIVE = 6;

    /** The slot that is never written, so that freeing it frees null. */
    public static final int NULL_SLOT = 0;

    static final int MAX_OPERAND = (1 << 28) - 1;
    static final long MAX_ALIGNMENT = 1L << 31;

    private static final int ALIGNMENT_SHIFT = 3;
    private static final int SLOT_SHIFT = 8;
    private static final int OPERAND_SHIFT = 35;
    private static final long SLOT_MASK = (1L << OPERAND_SHIFT) - (1L << SLOT_SHIFT);

    private Op() {}

    public static int kind(long op) {
        return (int) op & 7;
    }

    public static int slot(long op) {
        return (int) ((op & SLOT_MASK) >>> SLOT_SHIFT);
    }

    /** A power of two; 1 unless the kind is {@link #ALLOCATE_ALIGNED}. */
    public static long alignment(long op) {
        return 1L << ((op >>> ALIGNMENT_SHIFT) & 31);
    }

    /** The cell of a {@link #SEND} or {@link #RECEIVE}. */
    public static int cell(long op) {
        return operand(op);
    }

    static int operand(long op) {
        return (int) (op >> OPERAND_SHIFT);
    }

    static long of(int kind, int slot, int operand) {
        return kind | ((long) slot << SLOT_SHIFT) | ((long) operand << OPERAND_SHIFT);
    }

    static long withAlignment(long op, long alignment) {
        return op | ((long) Long.numberOfTrailingZeros(alignment) << ALIGNMENT_SHIFT);
    }

    static long withSlot(long op, int slot) {
        return (op & ~SLOT_MASK) | ((long) slot << SLOT_SHIFT);
    }
}
