package dev.heaplab.blocks.workload;

import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.alloc.ThreadAllocator;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** A sound allocator that records its calls and counts no sharing costs. A subclass spoils it in one way. */
class Spy implements AllocatorPlugin {
    final AtomicLong calls = new AtomicLong();
    final AtomicLong sizeHash = new AtomicLong();
    final AtomicLong remoteFrees = new AtomicLong();
    final AtomicLong attached = new AtomicLong();
    final AtomicLong verified = new AtomicLong();
    final Map<Long, Thread> live = new ConcurrentHashMap<>();
    private final int ballastBytes;
    Memory memory;

    Spy() {
        this(0);
    }

    /** Each allocator keeps this much on the Java heap. */
    Spy(int ballastBytes) {
        this.ballastBytes = ballastBytes;
    }

    /** What the workload is given for a block. */
    long allocated(long address, long sizeBytes) {
        return address;
    }

    long zeroed(long address) {
        return address;
    }

    long reallocated(long address) {
        return address;
    }

    long usable(long bytes) {
        return bytes;
    }

    void freeing() {}

    @Override
    public Allocator create(PageSource pages, PathPlugin path, Settings settings) {
        memory = pages.memory();
        Allocator sound = settings.plugins().get(AllocatorPlugin.class, "tlsf").create(pages, path, settings);
        return new Allocator() {
            @SuppressWarnings("unused")
            private final byte[] ballast = new byte[ballastBytes];

            @Override
            public ThreadAllocator attach(Counters counters) {
                attached.incrementAndGet();
                return new Handle(sound.attach(new Counters()));
            }

            @Override
            public void reset() {
                sound.reset();
                live.clear();
            }

            @Override
            public void verify() {
                verified.incrementAndGet();
                sound.verify();
            }
        };
    }

    private final class Handle implements ThreadAllocator {
        private final ThreadAllocator sound;

        Handle(ThreadAllocator sound) {
            this.sound = sound;
        }

        private long recorded(long address, long sizeBytes) {
            calls.incrementAndGet();
            sizeHash.addAndGet(sizeBytes * sizeBytes);
            live.put(address, Thread.currentThread());
            return address;
        }

        @Override
        public long allocate(long sizeBytes) {
            return allocated(recorded(sound.allocate(sizeBytes), sizeBytes), sizeBytes);
        }

        @Override
        public long allocate(long sizeBytes, long alignment) {
            return allocated(recorded(sound.allocate(sizeBytes, alignment), sizeBytes), sizeBytes);
        }

        @Override
        public long allocateZeroed(long sizeBytes, long alignment) {
            return zeroed(recorded(sound.allocateZeroed(sizeBytes, alignment), sizeBytes));
        }

        @Override
        public long reallocate(long address, long sizeBytes, long alignment) {
            live.remove(address);
            return reallocated(recorded(sound.reallocate(address, sizeBytes, alignment), sizeBytes));
        }

        @Override
        public void free(long address) {
            calls.incrementAndGet();
            freeing();
            if (address != 0 && !Thread.currentThread().equals(live.remove(address))) {
                remoteFrees.incrementAndGet();
            }
            sound.free(address);
        }

        @Override
        public long usableSize(long address) {
            return usable(live.containsKey(address) ? sound.usableSize(address) : 32);
        }

        @Override
        public ByteBuffer buffer(long address) {
            return sound.buffer(address);
        }

        @Override
        public void flush() {
            sound.flush();
        }

        @Override
        public void close() {
            attached.decrementAndGet();
            sound.close();
        }
    }
}
