/** Write barriers that collectors share. Depends on {@code trace}. */
@NullMarked
package dev.heaplab.gc.barrier;

import org.jspecify.annotations.NullMarked;
