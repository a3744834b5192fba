package dev.heaplab.guest.runtime;

/** Hears of each source line of the program's own classes, before it runs. */
public interface LineWatcher {
    /** This is no safepoint: the watcher may read the heap, but not allocate in it. */
    void onLine(Activation running, GuestThread thread);
}
