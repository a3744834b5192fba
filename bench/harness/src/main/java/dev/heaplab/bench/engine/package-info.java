/**
 * The timing engine: expands a request into configurations, and measures each in this JVM or a fresh one. Knows
 * workloads and peers only through {@code dev.heaplab.bench}.
 */
@NullMarked
package dev.heaplab.bench.engine;

import org.jspecify.annotations.NullMarked;
