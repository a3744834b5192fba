/**
 * Recorded allocator calls: {@link dev.heaplab.trace.Traces} reads them, and {@link dev.heaplab.trace.Trace} holds them
 * ready for replay. Depends on no other package of the harness.
 */
@NullMarked
package dev.heaplab.trace;

import org.jspecify.annotations.NullMarked;
