package dev.heaplab.guest.jdk;

/** As any other reference; its {@code get} never asks. */
@Replaces("java.lang.ref.PhantomReference")
@SuppressWarnings({"NullAway", "unused", "ReferenceEquality"})
final class PhantomReferencePatch {
    int entry;

    boolean refersTo0(Object object) {
        return Vm.referent(entry) == object;
    }

    void clear0() {
        Vm.clearReferent(entry);
    }
}
