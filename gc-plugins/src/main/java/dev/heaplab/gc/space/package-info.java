/** Spaces: ways to lay objects out in a heap's pages, and to get the room of dead ones back. Depends on {@code trace}. */
@NullMarked
package dev.heaplab.gc.space;

import org.jspecify.annotations.NullMarked;
