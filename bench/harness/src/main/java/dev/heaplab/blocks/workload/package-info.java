/**
 * The built-in allocator workloads, and trace replay. Each follows the pattern of a well-known benchmark, and runs
 * unchanged on every subject. Depends on {@code dev.heaplab.blocks}, its trial, and {@code dev.heaplab.trace}.
 */
@NullMarked
package dev.heaplab.blocks.workload;

import org.jspecify.annotations.NullMarked;
