/** The young generation that generational collectors share, and its policy API. Depends on {@code space} and {@code barrier}. */
@NullMarked
package dev.heaplab.gc.generational;

import org.jspecify.annotations.NullMarked;
