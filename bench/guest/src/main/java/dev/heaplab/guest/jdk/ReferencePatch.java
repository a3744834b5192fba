package dev.heaplab.guest.jdk;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;

/** Keeps the referent with the runtime. Cleared references are queued when a queue is looked at or waited on. */
@Replaces("java.lang.ref.Reference")
@SuppressWarnings({"NullAway", "unused", "ReferenceEquality"})
final class ReferencePatch {
    /** The number of the runtime's entry, or 0 if there never was a referent. */
    @Added
    int entry;

    Object queue;

    @Added
    ReferencePatch(Object referent, ReferenceQueue<?> queue) {
        this.queue = queue == null ? ReferenceQueuePatch.NULL_QUEUE : queue;
        if (referent != null) {
            entry = Vm.addReferent(this, referent, (Object) this instanceof SoftReference, queue != null);
        }
    }

    Object get() {
        return Vm.referent(entry);
    }

    boolean refersTo0(Object object) {
        return Vm.referent(entry) == object;
    }

    void clear0() {
        Vm.clearReferent(entry);
    }

    native void enqueueFromPending();

    /** Queues the references that are cleared, and tells whether there were any. */
    static boolean waitForReferenceProcessing() {
        boolean any = false;
        for (Object cleared = Vm.nextCleared(); cleared != null; cleared = Vm.nextCleared()) {
            if (cleared instanceof CleanerPatch cleaner) {
                cleaner.clean();
            } else if (((ReferenceQueuePatch) ((ReferencePatch) cleared).queue).cleansAtOnce) {
                CommonCleaner.clean(cleared);
            } else {
                ((ReferencePatch) cleared).enqueueFromPending();
            }
            any = true;
        }
        return any;
    }
}
