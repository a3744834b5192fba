/**
 * What an allocator workload and its subject agree on: a {@link dev.heaplab.blocks.Pattern} calls {@link
 * dev.heaplab.blocks.Blocks} on the threads of a {@link dev.heaplab.blocks.Crew}, and a {@link
 * dev.heaplab.blocks.Subject} serves them. Depends on the allocator API and on {@code dev.heaplab.bench}.
 */
@NullMarked
package dev.heaplab.blocks;

import org.jspecify.annotations.NullMarked;
