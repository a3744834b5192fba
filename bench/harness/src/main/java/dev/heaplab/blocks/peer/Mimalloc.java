package dev.heaplab.blocks.peer;

import java.util.List;
import java.util.Map;

/** Microsoft's mimalloc. */
public final class Mimalloc extends NativePeer {
    public Mimalloc() {
        super(List.of("libmimalloc.so.2", "libmimalloc.so.3"), "apt install libmimalloc2.0");
    }

    @Override
    public String description() {
        return "Microsoft's mimalloc.";
    }

    /** Huge pages, and no memory given back to the system; each by its name before and after version 2.1. */
    @Override
    public Map<String, String> environment() {
        return Map.of(
                "MIMALLOC_LARGE_OS_PAGES", "1",
                "MIMALLOC_ALLOW_LARGE_OS_PAGES", "1",
                "MIMALLOC_EAGER_COMMIT_DELAY", "0",
                "MIMALLOC_ALLOW_DECOMMIT", "0",
                "MIMALLOC_PURGE_DELAY", "-1");
    }

    @Override
    MallocBlocks handle(long[] addresses) {
        return new Handle(addresses);
    }

    private static final class Handle extends MallocBlocks {
        private static final Malloc LIBRARY = Malloc.of(new Mimalloc().load(), "mi_", "mi_usable_size");

        Handle(long[] addresses) {
            super(addresses);
        }

        @Override
        Malloc library() {
            return LIBRARY;
        }
    }
}
