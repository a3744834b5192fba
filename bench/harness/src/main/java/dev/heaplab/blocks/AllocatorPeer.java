package dev.heaplab.blocks;

import dev.heaplab.bench.Peer;
import dev.heaplab.bench.Side;

/** An allocator from outside heaplab, on which every allocator workload runs. */
public interface AllocatorPeer extends Peer {
    /** Called in the peer's own JVM. */
    Subject open(int slots);

    @Override
    default Side side() {
        return Side.ALLOCATOR;
    }
}
