package dev.heaplab.guest.jdk;

/** Multiplies large numbers without starting the common pool. */
@Replaces("java.math.BigInteger$RecursiveOp")
final class RecursiveOpPatch {
    static int PARALLEL_FORK_DEPTH_THRESHOLD;

    static {
        PARALLEL_FORK_DEPTH_THRESHOLD = 0;
    }
}
