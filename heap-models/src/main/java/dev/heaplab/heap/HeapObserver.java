package dev.heaplab.heap;

/** Hears what a heap does, one call at a time. It must not allocate in that heap. */
public interface HeapObserver {
    /** A pause has done its work. Mutators are still stopped, but this call's time is not counted in it. */
    default void onCollection(CollectionEvent event) {}

    /** The collector has ended a phase that ran beside the mutators. */
    default void onConcurrentPhase(CollectionEvent.Phase phase) {}

    /** An allocation is about to fail. Mutators are stopped, so the heap can be walked during this call. */
    default void onOutOfMemory(HeapWalk heap, long requestBytes) {}

    /** The heap has closed. */
    default void onClose() {}
}
