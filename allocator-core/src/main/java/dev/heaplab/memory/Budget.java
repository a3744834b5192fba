package dev.heaplab.memory;

import java.util.ArrayList;
import java.util.List;

/**
 * The bytes that one or more {@link PageSource}s may hold together, and the framework's record of how many they did.
 * Thread-safe.
 */
public final class Budget {
    private final List<Memory> sideTables = new ArrayList<>();
    private long peakSideTableBytes;
    private long limitBytes;
    private long heldBytes;
    private long peakBytes;

    public Budget(long limitBytes) {
        this.limitBytes = limitBytes;
    }

    public synchronized long limitBytes() {
        return limitBytes;
    }

    /** Changes the limit. One below what is held refuses all requests until enough has come back. */
    public synchronized void limit(long bytes) {
        limitBytes = bytes;
    }

    public synchronized long heldBytes() {
        return heldBytes;
    }

    public synchronized long peakBytes() {
        return peakBytes;
    }

    public synchronized long availableBytes() {
        return Math.max(0, limitBytes - heldBytes);
    }

    /**
     * Reserves a zeroed table for metadata. It is outside the limit, and counts towards footprint with those of its
     * pages that have been touched, as the kernel reports them.
     */
    public synchronized Memory sideTable(long bytes) {
        Memory table = Memory.reserve(bytes);
        VirtualMemory.avoidHugePages(table.base(), bytes);
        sideTables.removeIf(Memory::isClosed);
        sideTables.add(table);
        return table;
    }

    /** The most that the side tables had resident: now, or at any {@link #sampleSideTables}. */
    public synchronized long peakSideTableBytes() {
        sampleSideTables();
        return peakSideTableBytes;
    }

    /** Records the side tables' resident bytes, and returns them. Call it before discarding or closing one. */
    public synchronized long sampleSideTables() {
        long bytes = sideTables.stream().mapToLong(Memory::residentBytes).sum();
        peakSideTableBytes = Math.max(peakSideTableBytes, bytes);
        return bytes;
    }

    /** The peak of held pages plus that of side tables. */
    public synchronized long peakFootprintBytes() {
        return peakBytes + peakSideTableBytes();
    }

    synchronized boolean tryCharge(long bytes) {
        if (bytes > limitBytes - heldBytes) {
            return false;
        }
        heldBytes += bytes;
        peakBytes = Math.max(peakBytes, heldBytes);
        return true;
    }

    synchronized void refund(long bytes) {
        heldBytes -= bytes;
    }
}
