package dev.heaplab.gc.trace;

/** The addresses from {@code start} up to, but not including, {@code end}. */
public record Extent(long start, long end) {
    public long bytes() {
        return end - start;
    }

    public boolean contains(long address) {
        return Long.compareUnsigned(address - start, end - start) < 0;
    }
}
