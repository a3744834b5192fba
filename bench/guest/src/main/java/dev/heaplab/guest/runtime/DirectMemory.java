package dev.heaplab.guest.runtime;

import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The memory behind the guest's direct buffers, in whole pages. The library itself enforces the limit. Thread-safe. */
public final class DirectMemory implements AutoCloseable {
    private static final long RESERVED_BYTES = 64L << 30;

    private final long limitBytes;
    private final Memory memory = Memory.reserve(RESERVED_BYTES);
    private final Map<Long, Long> sizes = new HashMap<>();
    private @Nullable PageSource pages;

    public DirectMemory(long limitBytes) {
        this.limitBytes = limitBytes;
    }

    public long limitBytes() {
        return limitBytes;
    }

    public Memory memory() {
        return memory;
    }

    public synchronized long usedBytes() {
        return sizes.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Returns an address, or 0 if there is no room. */
    public synchronized long allocate(long bytes) {
        long address = bytes > RESERVED_BYTES ? 0 : pages().take(bytes);
        if (address != 0) {
            sizes.put(address, bytes);
        }
        return address;
    }

    public synchronized void free(long address) {
        pages().give(address, Objects.requireNonNull(sizes.remove(address), "not a block of direct memory"));
    }

    @Override
    public void close() {
        memory.close();
    }

    private PageSource pages() {
        if (pages == null) {
            pages = new PageSource(memory);
        }
        return pages;
    }
}
