/** Free lists, and splitting and coalescing with boundary tags: the parts of fit strategies. Depends on the API. */
@NullMarked
package dev.heaplab.alloc.fit;

import org.jspecify.annotations.NullMarked;
