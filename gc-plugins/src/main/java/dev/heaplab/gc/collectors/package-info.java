/** The built-in collectors: policy alone, over the public parts. */
@NullMarked
package dev.heaplab.gc.collectors;

import org.jspecify.annotations.NullMarked;
