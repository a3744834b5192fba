/** The API between a heap and its collector. Depends on {@code model}; it knows no mutator and no collector. */
@NullMarked
package dev.heaplab.collector;

import org.jspecify.annotations.NullMarked;
