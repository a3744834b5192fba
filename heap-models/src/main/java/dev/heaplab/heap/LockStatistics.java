package dev.heaplab.heap;

/**
 * What the locks of a heap have cost beyond their fast paths.
 *
 * @param inflations monitors created
 * @param monitors monitors that exist now
 * @param revocations stops of all mutators to end a bias, the bulk ones included
 */
public record LockStatistics(
        long inflations, int monitors, long revocations, long bulkRebiases, long bulkRevocations) {}
