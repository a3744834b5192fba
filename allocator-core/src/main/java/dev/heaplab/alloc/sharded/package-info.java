/**
 * The default allocator, and the interfaces of its replaceable parts. Depends on the allocator API, {@code slab} and
 * JCTools.
 */
@NullMarked
package dev.heaplab.alloc.sharded;

import org.jspecify.annotations.NullMarked;
