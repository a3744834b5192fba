package dev.heaplab.guest.jdk;

import java.lang.ref.Cleaner;
import java.util.concurrent.ThreadFactory;

/**
 * Stands for the thread of the library's own cleaner, and never starts, so that a program which opens a file keeps to one
 * thread. The actions run where cleared references are found.
 */
final class CommonCleaner extends Thread implements ThreadFactory {
    CommonCleaner() {
        super(null, null, "Common-Cleaner", 0, false);
    }

    static void clean(Object cleanable) {
        try {
            ((Cleaner.Cleanable) cleanable).clean();
        } catch (RuntimeException _) {
            // A cleaner ignores what its actions throw.
        }
    }

    @Override
    public Thread newThread(Runnable cleaner) {
        ((CleanerImplPatch) (Object) cleaner).queue.cleansAtOnce = true;
        return this;
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized")
    public void start() {}
}
