package dev.heaplab.blocks.peer;

import java.util.List;
import java.util.Map;

/** The GNU C library's malloc. */
public final class Glibc extends NativePeer {
    /** Huge pages, an arena for each thread, and no memory given back to the system. */
    static final String KEEP_HUGE_PAGES = String.join(
            ":",
            "glibc.malloc.hugetlb=1",
            "glibc.malloc.arena_max=4096",
            "glibc.malloc.top_pad=67108864",
            "glibc.malloc.mmap_threshold=33554432",
            "glibc.malloc.trim_threshold=68719476736");

    public Glibc() {
        super(List.of("libc.so.6"), "use a Linux that is built on glibc");
    }

    @Override
    public String description() {
        return "The GNU C library's malloc.";
    }

    @Override
    public Map<String, String> environment() {
        return Map.of("GLIBC_TUNABLES", KEEP_HUGE_PAGES + ":glibc.malloc.tcache_count=65535");
    }

    @Override
    MallocBlocks handle(long[] addresses) {
        return new Handle(addresses);
    }

    private static final class Handle extends MallocBlocks {
        private static final Malloc LIBRARY = Malloc.of(new Glibc().load(), "", "malloc_usable_size");

        Handle(long[] addresses) {
            super(addresses);
        }

        @Override
        Malloc library() {
            return LIBRARY;
        }
    }
}
