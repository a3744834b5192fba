/** Runs unmodified class files with every object on a heap; start at {@link dev.heaplab.guest.Guest}. */
@NullMarked
package dev.heaplab.guest;

import org.jspecify.annotations.NullMarked;
