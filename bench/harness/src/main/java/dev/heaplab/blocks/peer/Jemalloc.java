package dev.heaplab.blocks.peer;

import java.util.List;
import java.util.Map;

/** jemalloc. Its functions have no prefix, so only {@link NativeLibrary}'s check tells them from glibc's. */
public final class Jemalloc extends NativePeer {
    public Jemalloc() {
        super(List.of("libjemalloc.so.2"), "apt install libjemalloc2");
    }

    @Override
    public String description() {
        return "jemalloc, the allocator of FreeBSD.";
    }

    /** Huge pages, large thread caches, and no memory given back to the system. */
    @Override
    public Map<String, String> environment() {
        return Map.of(
                "GLIBC_TUNABLES",
                STATIC_TLS,
                "MALLOC_CONF",
                "thp:always,metadata_thp:auto,dirty_decay_ms:-1,muzzy_decay_ms:-1,oversize_threshold:0,"
                        + "tcache_max:1048576,tcache_nslots_small_max:2048,lg_tcache_nslots_mul:3,"
                        + "tcache_gc_incr_bytes:4194304");
    }

    @Override
    MallocBlocks handle(long[] addresses) {
        return new Handle(addresses);
    }

    private static final class Handle extends MallocBlocks {
        private static final Malloc LIBRARY = Malloc.of(new Jemalloc().load(), "", "malloc_usable_size");

        Handle(long[] addresses) {
            super(addresses);
        }

        @Override
        Malloc library() {
            return LIBRARY;
        }
    }
}
