/**
 * What the timing engine and the workloads agree on: a {@link dev.heaplab.bench.Workload} plans a {@link
 * dev.heaplab.bench.Configuration} and opens a {@link dev.heaplab.bench.Trial} of it. Depends on the plugin API alone.
 */
@NullMarked
package dev.heaplab.bench;

import org.jspecify.annotations.NullMarked;
