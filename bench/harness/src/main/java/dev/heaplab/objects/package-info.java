/**
 * The collector side of the harness: plans a collector workload, runs its program on a heaplab heap or on HotSpot's
 * own, and measures the pauses of either.
 */
@NullMarked
package dev.heaplab.objects;

import org.jspecify.annotations.NullMarked;
