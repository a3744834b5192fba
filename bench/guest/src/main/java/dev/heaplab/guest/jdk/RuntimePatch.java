package dev.heaplab.guest.jdk;

/** Queues cleared references after a collection. */
@Replaces("java.lang.Runtime")
@SuppressWarnings({"NullAway", "unused"})
final class RuntimePatch {
    void gc() {
        Vm.collect();
        ReferencePatch.waitForReferenceProcessing();
    }

    void runFinalization() {}
}
