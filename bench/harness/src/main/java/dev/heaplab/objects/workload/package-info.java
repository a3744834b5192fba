/**
 * The collector workloads as plugins: their parameters, and their programs' form on the {@code Mutator} API. Each form
 * is loaded afresh for its heap, which it keeps in a {@code static final} field; see {@code HeapPrograms}.
 */
@NullMarked
package dev.heaplab.objects.workload;

import org.jspecify.annotations.NullMarked;
