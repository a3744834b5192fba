package dev.heaplab.objects;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.Barrier;
import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.plugin.Parameter;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Any collector, unchanged but for a meter that hears of all allocations, a few at a time. */
record MeteredCollector(CollectorPlugin plugin, Meter meter) implements CollectorPlugin {
    private static final long BATCH_BYTES = 2048;

    interface Meter {
        /** Called at a safepoint of the allocating mutator. Mutators count from 0, in the order that they attached. */
        void count(int mutator, long bytes, int objects);
    }

    @Override
    public String name() {
        return plugin.name();
    }

    @Override
    public List<Parameter<?>> parameters() {
        return plugin.parameters();
    }

    @Override
    public Set<Trait> traits() {
        return plugin.traits();
    }

    @Override
    public Collector create(HeapContext heap) {
        return new Metered(plugin.create(heap), meter, new AtomicInteger());
    }

    private record Metered(Collector inner, Meter meter, AtomicInteger attached) implements Collector {
        /** The mutator's own buffer stays empty, so that every allocation comes to the context. */
        @Override
        public MutatorContext attach(BumpBuffer unused, Counters counters) {
            BumpBuffer buffer = new BumpBuffer();
            return new Context(inner.attach(buffer, counters), buffer, meter, attached.getAndIncrement());
        }

        @Override
        public void collect(Pause pause) {
            inner.collect(pause);
        }

        @Override
        public void prepareToAllocate(long requestBytes) {
            inner.prepareToAllocate(requestBytes);
        }

        @Override
        public long usedBytes() {
            return inner.usedBytes();
        }

        @Override
        public Barrier barrier() {
            return inner.barrier();
        }

        @Override
        public boolean isYoung(long address) {
            return inner.isYoung(address);
        }

        @Override
        public boolean contains(long address) {
            return inner.contains(address);
        }

        @Override
        public @Nullable String checkSlot(long slot, long target) {
            return inner.checkSlot(slot, target);
        }

        @Override
        public void verify() {
            inner.verify();
        }

        @Override
        public void close() {
            inner.close();
        }
    }

    private static final class Context implements MutatorContext {
        private final MutatorContext inner;
        private final BumpBuffer buffer;
        private final Meter meter;
        private final int mutator;

        /** A failed request is repeated inside the pause that follows, which is no safepoint. */
        private boolean repeating;

        private long batchBytes;
        private int batchObjects;

        Context(MutatorContext inner, BumpBuffer buffer, Meter meter, int mutator) {
            this.inner = inner;
            this.buffer = buffer;
            this.meter = meter;
            this.mutator = mutator;
        }

        @Override
        public long allocate(long sizeBytes) {
            if (!repeating) {
                batchBytes += sizeBytes;
                batchObjects++;
                if (batchBytes >= BATCH_BYTES) {
                    meter.count(mutator, batchBytes, batchObjects);
                    batchBytes = 0;
                    batchObjects = 0;
                }
            }
            long address = buffer.allocate(sizeBytes);
            if (address == 0) {
                address = inner.allocate(sizeBytes);
            }
            repeating = address == 0;
            return address;
        }

        @Override
        public void retire() {
            inner.retire();
        }

        @Override
        public void detach() {
            inner.detach();
        }
    }
}
