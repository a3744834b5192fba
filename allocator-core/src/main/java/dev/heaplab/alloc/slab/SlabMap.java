package dev.heaplab.alloc.slab;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;
import static dev.heaplab.memory.PageSource.PAGE_SHIFT;

import dev.heaplab.memory.PageSource;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the slab of an address. Any thread may look up a block that has been taken and not given back. */
public final class SlabMap {
    private static final int LEAF_SHIFT = 12;
    private static final int LEAF_PAGES = 1 << LEAF_SHIFT;

    private final AtomicReferenceArray<@Nullable Slab @Nullable []> leaves;

    public SlabMap(PageSource pages) {
        leaves = new AtomicReferenceArray<>(leafIndex(pages.end()) + 1);
    }

    /** The slab of a block that has been taken. */
    public Slab get(long address) {
        return Objects.requireNonNull(Objects.requireNonNull(leaves.getPlain(leafIndex(address)))[slot(address)]);
    }

    /** Visits every slab in address order, while none changes. */
    public void forEach(Consumer<Slab> action) {
        for (int index = 0; index < leaves.length(); index++) {
            @Nullable Slab[] leaf = leaves.get(index);
            for (int slot = 0; leaf != null && slot < LEAF_PAGES; slot++) {
                Slab slab = leaf[slot];
                if (slab != null && leafIndex(slab.start) == index && slot(slab.start) == slot) {
                    action.accept(slab);
                }
            }
        }
    }

    /** Forgets every slab, while none changes. */
    public void clear() {
        for (int index = 0; index < leaves.length(); index++) {
            leaves.set(index, null);
        }
    }

    void put(long start, long bytes, @Nullable Slab slab) {
        for (long page = start; page < start + bytes; page += PAGE_BYTES) {
            if (leaves.get(leafIndex(page)) == null) {
                leaves.compareAndSet(leafIndex(page), null, new Slab[LEAF_PAGES]);
            }
            Objects.requireNonNull(leaves.get(leafIndex(page)))[slot(page)] = slab;
        }
    }

    private static int leafIndex(long address) {
        return (int) (address >>> (PAGE_SHIFT + LEAF_SHIFT));
    }

    private static int slot(long address) {
        return (int) (address >>> PAGE_SHIFT) & (LEAF_PAGES - 1);
    }
}
