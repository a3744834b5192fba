package dev.heaplab.alloc.sharded;

import dev.heaplab.alloc.BlockStacks;
import dev.heaplab.alloc.Counters;

/** Carries blocks that other threads freed to the shard that owns their pages. It may store links in the blocks. */
public interface RemoteChannel {
    /**
     * Takes a batch, whose array stays the caller's. Any thread may call, at any time. False refuses all of it: the
     * sender then locks the shard and frees the blocks itself, which is how an idle owner's backlog stays bounded.
     */
    boolean send(long[] blocks, int from, int to, Counters counters);

    /** Delivers, once each, at least the blocks whose sending has returned. One thread calls at a time. */
    void drain(BlockStacks.Sink sink);
}
