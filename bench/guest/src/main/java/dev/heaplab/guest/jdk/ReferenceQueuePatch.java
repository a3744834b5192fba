package dev.heaplab.guest.jdk;

import java.lang.ref.Reference;

/** Takes in the references that collections have cleared before it answers. */
@Replaces("java.lang.ref.ReferenceQueue")
@SuppressWarnings({"NullAway", "unused", "SynchronizeOnNonFinalField"})
final class ReferenceQueuePatch {
    static Object NULL_QUEUE;
    Object lock;
    Object head;

    /** Whether its references are cleaned by whoever finds them cleared, and never queued. */
    @Added
    boolean cleansAtOnce;

    native Reference<?> poll0();

    native Reference<?> remove0(long timeout) throws InterruptedException;

    native Reference<?> remove0() throws InterruptedException;

    Reference<?> poll() {
        ReferencePatch.waitForReferenceProcessing();
        if (head == null) {
            return null;
        }
        synchronized (lock) {
            return poll0();
        }
    }

    Reference<?> remove(long timeout) throws InterruptedException {
        if (timeout < 0) {
            throw new IllegalArgumentException("Negative timeout value");
        }
        if (Vm.isThreaded()) {
            ReferenceHandler.require();
        }
        ReferencePatch.waitForReferenceProcessing();
        synchronized (lock) {
            return timeout == 0 ? remove0() : remove0(timeout);
        }
    }

    Reference<?> remove() throws InterruptedException {
        return remove(0);
    }
}
