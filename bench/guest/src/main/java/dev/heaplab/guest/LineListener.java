package dev.heaplab.guest;

/** Watches a program line by line; see {@link GuestOptions#listener}. */
@FunctionalInterface
public interface LineListener {
    /**
     * A source line of the program's own classes is about to run; or a native method, which they call themselves or
     * which reads, writes or collects for them. The listener may read the heap, but must not allocate in it.
     * It hears of one thread at a time, and no collection runs meanwhile.
     * What it throws ends the program, and comes out of {@link Guest#run}.
     */
    void onLine(Moment moment);
}
