package dev.heaplab.blocks.peer;

import io.netty.buffer.AdaptiveByteBufAllocator;
import io.netty.buffer.ByteBufAllocator;

/** Netty's default allocator, with the thread-local magazines that its event loops get. */
public final class NettyAdaptive extends NettyPeer {
    @Override
    public String description() {
        return "Netty's AdaptiveByteBufAllocator.";
    }

    @Override
    ByteBufAllocator allocator() {
        return new AdaptiveByteBufAllocator(/* preferDirect= */ true, /* useCacheForNonEventLoopThreads= */ true);
    }
}
