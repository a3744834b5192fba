package dev.heaplab.alloc.path;

import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.BumpRegion;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.TlabPolicy;
import dev.heaplab.memory.Alignment;
import java.util.concurrent.atomic.AtomicInteger;

/** Refills one thread's buffer from a shared region, as its policy says. */
final class TlabLane implements BumpLane {
    private final BumpRegion region;
    private final AtomicInteger threads;
    private final TlabPolicy policy;
    private final BumpBuffer buffer;
    private final Counters counters;

    TlabLane(BumpRegion region, AtomicInteger threads, TlabPolicy policy, BumpBuffer buffer, Counters counters) {
        this.region = region;
        this.threads = threads;
        this.policy = policy;
        this.buffer = buffer;
        this.counters = counters;
        threads.incrementAndGet();
    }

    @Override
    public long allocate(long bytes) {
        if (buffer.remainingBytes() > 0 && !policy.shouldRetire(buffer.remainingBytes(), bytes)) {
            long past = region.claim(bytes, counters);
            if (past != 0) {
                return past;
            }
        }
        counters.wasteBytes += region.takeBack(buffer);
        long wantedBytes = policy.nextBufferBytes(region.capacityBytes() / threads.get());
        if (!region.refill(buffer, bytes, Alignment.down(wantedBytes, Allocator.MIN_ALIGNMENT), counters)) {
            return 0;
        }
        counters.refills++;
        return buffer.allocate(bytes);
    }

    @Override
    public void retire() {
        policy.interrupted(buffer.remainingBytes());
        counters.wasteBytes += region.takeBack(buffer);
    }

    @Override
    public void close() {
        retire();
        threads.decrementAndGet();
    }
}
