package dev.heaplab.alloc;

import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Plugins;
import dev.heaplab.plugin.Settings;
import java.nio.ByteBuffer;
import java.util.function.BiFunction;

/** A sound allocator behind handles that have a fault. */
record Faulty(BiFunction<Allocator, PageSource, Handle> handles) implements AllocatorPlugin {
    @Override
    public boolean takesPath() {
        return false;
    }

    @Override
    public Allocator create(PageSource pages, PathPlugin path, Settings settings) {
        PathPlugin lock = Plugins.installed().get(PathPlugin.class, "lock");
        Allocator sound = Plugins.installed().get(AllocatorPlugin.class, "tlsf").create(pages, lock, settings);
        return new Allocator() {
            @Override
            public ThreadAllocator attach(Counters counters) {
                return handles.apply(sound, pages);
            }

            @Override
            public void reset() {
                sound.reset();
            }

            @Override
            public void verify() {
                sound.verify();
            }
        };
    }

    /** Passes every call on; a fault overrides some. */
    static class Handle implements ThreadAllocator {
        final ThreadAllocator sound;
        final Memory memory;

        Handle(Allocator allocator, PageSource pages) {
            sound = allocator.attach(new Counters());
            memory = pages.memory();
        }

        @Override
        public long allocate(long sizeBytes) {
            return allocate(sizeBytes, 8);
        }

        @Override
        public long allocate(long sizeBytes, long alignment) {
            return sound.allocate(sizeBytes, alignment);
        }

        @Override
        public long allocateZeroed(long sizeBytes, long alignment) {
            return sound.allocateZeroed(sizeBytes, alignment);
        }

        @Override
        public long reallocate(long address, long sizeBytes, long alignment) {
            return sound.reallocate(address, sizeBytes, alignment);
        }

        @Override
        public void free(long address) {
            sound.free(address);
        }

        @Override
        public long usableSize(long address) {
            return sound.usableSize(address);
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
            sound.close();
        }
    }
}
