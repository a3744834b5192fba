/**
 * Heaps as programs use them: types, fields, mutators, roots and safepoints, and the runtime that drives a collector.
 * Depends on {@code collector}, {@code model}, {@code layout} and {@code sizing}.
 */
@NullMarked
package dev.heaplab.heap;

import org.jspecify.annotations.NullMarked;
