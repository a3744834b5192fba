/**
 * Runs an allocator workload as a trial: chooses the subject, times it, checks it under {@code --verify}, and measures
 * its memory and latency in passes of their own. Depends on {@code dev.heaplab.blocks}, and on no particular workload or
 * peer.
 */
@NullMarked
package dev.heaplab.blocks.trial;

import org.jspecify.annotations.NullMarked;
