/** What the allocator contract and the collector contract share: seeds, failures, shrinking, and ways to provoke races. */
@NullMarked
package dev.heaplab.verdict;

import org.jspecify.annotations.NullMarked;
