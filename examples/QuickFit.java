import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.alloc.Strategy;
import dev.heaplab.alloc.StrategyPlugin;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.List;

/** A free list for each small size, fed by cutting up pages. A large block takes pages of its own. */
public final class QuickFit implements StrategyPlugin {
    private static final Parameter<Long> SMALL =
            Parameter.size("quick-fit.small", 2048, 16, PAGE_BYTES, "the largest block that has a free list");

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(SMALL);
    }

    @Override
    public boolean returnsPages() {
        return false;
    }

    @Override
    public Strategy create(PageSource pages, Settings settings) {
        long smallBytes = settings.get(SMALL);
        return new Strategy() {
            // A free block's first word links it to the next of its size.
            private final long[] heads = new long[(int) smallBytes / 8 + 1];

            @Override
            public long allocate(long bytes) {
                if (bytes > smallBytes) {
                    return pages.take(bytes);
                }
                int list = (int) bytes / 8;
                if (heads[list] == 0) {
                    long page = pages.take(PAGE_BYTES);
                    for (long offset = 0; page != 0 && offset + bytes <= PAGE_BYTES; offset += bytes) {
                        free(page + offset, bytes);
                    }
                }
                long block = heads[list];
                if (block != 0) {
                    heads[list] = pages.memory().getLong(block);
                }
                return block;
            }

            @Override
            public void free(long address, long bytes) {
                if (bytes > smallBytes) {
                    pages.give(address, bytes);
                } else {
                    pages.memory().putLong(address, heads[(int) bytes / 8]);
                    heads[(int) bytes / 8] = address;
                }
            }
        };
    }
}
