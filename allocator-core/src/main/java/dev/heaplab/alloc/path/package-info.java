/** The built-in paths and buffer policies. They use only the public allocator API. */
@NullMarked
package dev.heaplab.alloc.path;

import org.jspecify.annotations.NullMarked;
