package dev.heaplab.guest.runtime;

/**
 * The bound of the method area. Each class is charged when it is first initialised. A permanent generation is also
 * charged for the interned strings, as in JDK 6.
 */
public final class Metaspace {
    private final long limitBytes;
    private final boolean permanent;
    private long usedBytes;

    public Metaspace(long limitBytes, boolean permanent) {
        this.limitBytes = limitBytes;
        this.permanent = permanent;
    }

    public synchronized long usedBytes() {
        return usedBytes;
    }

    boolean holdsStrings() {
        return permanent;
    }

    /** Takes room, after a collection if there is none. This is a safepoint. */
    void charge(long bytes, GuestThread thread) {
        if (!tryCharge(bytes)) {
            thread.machine.heap().collect(thread.mutator);
            thread.machine.strings().dropDead();
            if (!tryCharge(bytes)) {
                throw Fault.outOfMemory(permanent ? "PermGen space" : "Metaspace");
            }
        }
    }

    synchronized void refund(long bytes) {
        usedBytes -= bytes;
    }

    private synchronized boolean tryCharge(long bytes) {
        boolean fits = bytes <= limitBytes - usedBytes;
        usedBytes += fits ? bytes : 0;
        return fits;
    }
}
