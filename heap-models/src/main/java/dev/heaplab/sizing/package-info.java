/** Policies that set a heap's capacity between its minimum and its maximum. Depends on {@code plugin} alone. */
@NullMarked
package dev.heaplab.sizing;

import org.jspecify.annotations.NullMarked;
