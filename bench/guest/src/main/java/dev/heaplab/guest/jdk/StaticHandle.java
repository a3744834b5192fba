package dev.heaplab.guest.jdk;

/** A handle for a static field, which lies outside the heap, in a cell of the runtime's. */
final class StaticHandle extends Handle {
    private final int cell;

    private StaticHandle(Class<?> holder, Class<?> type, int cell) {
        super(holder, type, 0, 0, false);
        this.cell = cell;
    }

    static StaticHandle of(Class<?> holder, String name, Class<?> type) throws NoSuchFieldException {
        int cell = findCell(holder, name, type);
        if (cell < 0) {
            throw new NoSuchFieldException("no such field: " + holder.getName() + "." + name);
        }
        return new StaticHandle(holder, type, cell);
    }

    @Override
    Object getObject(Object holder, int index) {
        return readObject(cell);
    }

    @Override
    void setObject(Object holder, int index, Object value) {
        var _ = getAndSetObject(holder, index, value);
    }

    @Override
    Object compareAndExchangeObject(Object holder, int index, Object expected, Object value) {
        return exchangeNarrow(cell, expected, storable(holder, value));
    }

    @Override
    long getBits(Object holder, int index) {
        return width() == Long.BYTES ? readWide(cell) : readNarrow(cell);
    }

    @Override
    void setBits(Object holder, int index, long value) {
        var _ = getAndSetBits(holder, index, value);
    }

    @Override
    long compareAndExchangeBits(Object holder, int index, long expected, long value) {
        return switch (valueSort) {
            case 'J', 'D' -> exchangeWide(cell, expected, value);
            case 'B' -> exchangeNarrow(cell, (int) expected, (byte) value);
            case 'S' -> exchangeNarrow(cell, (int) expected, (short) value);
            case 'C' -> exchangeNarrow(cell, (int) expected, (char) value);
            default -> exchangeNarrow(cell, (int) expected, (int) value);
        };
    }

    /** Initialises the class that declares the field, and returns the cell's number; or -1. */
    private static native int findCell(Class<?> holder, String name, Class<?> type);

    private static native Object readObject(int cell);

    private static native int readNarrow(int cell);

    private static native long readWide(int cell);

    private static native Object exchangeNarrow(int cell, Object expected, Object value);

    private static native int exchangeNarrow(int cell, int expected, int value);

    private static native long exchangeWide(int cell, long expected, long value);
}
