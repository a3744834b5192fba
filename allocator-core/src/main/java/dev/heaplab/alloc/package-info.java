/**
 * The allocator API, and the bump-pointer parts that blocks and objects share. Depends on {@code memory} and {@code
 * plugin}.
 */
@NullMarked
package dev.heaplab.alloc;

import org.jspecify.annotations.NullMarked;
