package dev.heaplab.guest.jdk;

/** Names a cleaner's queue. */
@Replaces("jdk.internal.ref.CleanerImpl")
@SuppressWarnings({"NullAway", "unused"})
final class CleanerImplPatch {
    ReferenceQueuePatch queue;
}
