/** The built-in strategies. They use only the public allocator API and its {@code fit} and {@code slab} parts. */
@NullMarked
package dev.heaplab.alloc.strategy;

import org.jspecify.annotations.NullMarked;
