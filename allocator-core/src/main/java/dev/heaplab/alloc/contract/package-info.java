/**
 * The properties that every allocator must have: extend {@link dev.heaplab.alloc.contract.AllocatorContract}. Depends on
 * the allocator API, and on jqwik, which the user adds.
 */
@NullMarked
package dev.heaplab.alloc.contract;

import org.jspecify.annotations.NullMarked;
