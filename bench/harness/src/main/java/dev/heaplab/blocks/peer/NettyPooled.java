package dev.heaplab.blocks.peer;

import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.PooledByteBufAllocator;

/** Netty's allocator in the manner of jemalloc. */
public final class NettyPooled extends NettyPeer {
    @Override
    public String description() {
        return "Netty's PooledByteBufAllocator.";
    }

    @Override
    ByteBufAllocator allocator() {
        return new PooledByteBufAllocator(/* preferDirect= */ true);
    }
}
