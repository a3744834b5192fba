package dev.heaplab.gc.space;

import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Sizes;

/** How fast spaces take pages. */
final class Growth {
    private Growth() {}

    /** Large enough that taking pages is rare, and small enough to leave the other users of the budget their turn. */
    static long stepBytes(PageSource pages) {
        long bytes = Math.clamp(pages.budget().limitBytes() / 128, PageSource.PAGE_BYTES, 2 * Sizes.MIB);
        return Alignment.down(bytes, PageSource.PAGE_BYTES);
    }
}
