/**
 * Marking, copying and sliding, each written once for one worker among many, and the work sharing under them. Depends on
 * the collector API alone.
 */
@NullMarked
package dev.heaplab.gc.trace;

import org.jspecify.annotations.NullMarked;
