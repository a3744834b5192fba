package dev.heaplab.blocks.peer;

import dev.heaplab.memory.Memory;
import dev.heaplab.plugin.Sizes;
import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Map;

/** The tcmalloc of gperftools. */
public final class Tcmalloc extends NativePeer {
    private static final long HUGE_RANGE_BYTES = Sizes.GIB;
    private static final long MADV_HUGEPAGE = 14;

    public Tcmalloc() {
        super(List.of("libtcmalloc_minimal.so.4"), "apt install libtcmalloc-minimal4");
    }

    @Override
    public String description() {
        return "The tcmalloc of gperftools.";
    }

    /** Large thread caches, no memory given back to the system, and no {@code sbrk}, which glibc uses too. */
    @Override
    public Map<String, String> environment() {
        return Map.of(
                "TCMALLOC_MAX_TOTAL_THREAD_CACHE_BYTES",
                Long.toString(Sizes.GIB),
                "TCMALLOC_TRANSFER_NUM_OBJ",
                "256",
                "TCMALLOC_RELEASE_RATE",
                "0",
                "TCMALLOC_SKIP_SBRK",
                "true",
                "TCMALLOC_LARGE_ALLOC_REPORT_THRESHOLD",
                Long.toString(Long.MAX_VALUE));
    }

    @Override
    MallocBlocks handle(long[] addresses) {
        return new Handle(addresses);
    }

    /** tcmalloc has no setting for huge pages, but it keeps a freed range, and the kernel keeps the advice on it. */
    private static Malloc withHugePages(Malloc library) {
        long range = Malloc.call(library.memalign(), Memory.HUGE_PAGE_BYTES, HUGE_RANGE_BYTES);
        if (range != 0) {
            MethodHandle madvise = new NativeLibrary(NativeLibrary.libc()).procedure("madvise", 3);
            try {
                madvise.invokeExact(range, HUGE_RANGE_BYTES, MADV_HUGEPAGE);
            } catch (Throwable e) {
                throw new LinkageError("madvise", e);
            }
            Malloc.run(library.free(), range);
        }
        return library;
    }

    private static final class Handle extends MallocBlocks {
        private static final Malloc LIBRARY = withHugePages(Malloc.of(new Tcmalloc().load(), "tc_", "tc_malloc_size"));

        Handle(long[] addresses) {
            super(addresses);
        }

        @Override
        Malloc library() {
            return LIBRARY;
        }
    }
}
