/**
 * Size classes, and the runs of pages that are cut into blocks of one class: the parts of segregated allocators.
 * Depends on the allocator API.
 */
@NullMarked
package dev.heaplab.alloc.slab;

import org.jspecify.annotations.NullMarked;
