package dev.heaplab.memory;

/**
 * The bytes that one or more {@link PageSource}s may hold together, and the framework's record of how many they did.
 * Thread-safe.
 */
public final class Budget {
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
