package dev.heaplab.heap;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.model.ObjectModel;
import java.util.BitSet;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/**
 * The handles of a heap, in pages that count against its budget. A handle is two words of the layout's reference width:
 * the addresses of the instance data and of the type data. A free or merely reserved one has the address 0.
 */
final class HandlePool {
    private static final int MAX_WORDS_PER_PAGE = 8;

    private final ObjectModel model;
    private final PageSource pages;
    /** Handles that are bound, or reserved by a mutator. */
    private final Bitmap used;
    /** Used handles that a young collection must visit. */
    private final Bitmap young;

    /** Handles that a root or, if the collector says so, a slot has led to in this pause. */
    private final Bitmap reached;

    private final BitSet heldPages = new BitSet();
    private final BitSet pagesWithRoom = new BitSet();
    private final BitSet youngPages = new BitSet();

    /** What a collection found. Between the two addresses, an object whose handle was not reached is dead. */
    record Verdicts(LongUnaryOperator fate, LongPredicate isYoung, long condemnedStart, long condemnedEnd) {}

    /** The free handles of one page, reserved by one mutator. They stay reserved across collections. */
    static final class Cache {
        private final long[] words = new long[MAX_WORDS_PER_PAGE];
        private int nextWord = MAX_WORDS_PER_PAGE;
        private int shift;
        private long page;
        private long wordStart;
        private long bits;

        boolean isEmpty() {
            return bits == 0;
        }

        long take() {
            long handle = wordStart + ((long) Long.numberOfTrailingZeros(bits) << shift);
            bits &= bits - 1;
            return handle;
        }

        /** Moves on until there is a handle to take; false if the page has no more. */
        boolean advance() {
            while (bits == 0 && nextWord < MAX_WORDS_PER_PAGE) {
                wordStart = page + (((long) nextWord * Long.SIZE) << shift);
                bits = words[nextWord];
                words[nextWord++] = 0;
            }
            return bits != 0;
        }
    }

    HandlePool(ObjectModel model, PageSource pages, SideTables sideTables) {
        this.model = model;
        this.pages = pages;
        int shift = Integer.numberOfTrailingZeros(2 * model.layout().refBytes());
        long tableBytes = Bitmap.tableBytes(pages.end() - pages.start(), shift);
        this.used = new Bitmap(sideTables.reserve(tableBytes), pages.start(), shift);
        this.young = new Bitmap(sideTables.reserve(tableBytes), pages.start(), shift);
        long scratchBytes = 2 * Memory.HUGE_PAGE_BYTES;
        this.reached = new Bitmap(
                sideTables.reserve(tableBytes + Bitmap.tableBytes(scratchBytes, shift)),
                pages.start() - scratchBytes,
                shift);
    }

    /** Points a reserved handle at a new object, and returns the reference. */
    static int bind(ObjectModel model, long handle, long address, int typePointer) {
        model.writeRef(handle, ObjectModel.compress(address));
        model.writeRef(handle + model.layout().refBytes(), typePointer);
        return ObjectModel.compress(handle);
    }

    Bitmap reached() {
        return reached;
    }

    PageSource pages() {
        return pages;
    }

    /** Fills an empty cache from the lowest page that has room. False if the budget has no page. */
    synchronized boolean refill(Cache cache) {
        int index = pagesWithRoom.nextSetBit(0);
        long page = index >= 0 ? address(index) : pages.take(PAGE_BYTES);
        if (page == 0) {
            return false;
        }
        heldPages.set(index(page));
        youngPages.set(index(page));
        pagesWithRoom.clear(index(page));
        cache.page = page;
        cache.shift = used.granuleShift();
        cache.nextWord = 0;
        int word = 0;
        for (long at = page; at < page + PAGE_BYTES; at += used.wordSpanBytes()) {
            long free = ~used.word(at);
            cache.words[word++] = free;
            used.setWord(at, -1);
            young.setWord(at, young.word(at) | free);
        }
        return cache.advance();
    }

    /** Frees what a mutator reserved and did not use. */
    synchronized void release(Cache cache) {
        while (cache.advance()) {
            long handle = cache.take();
            used.clear(handle);
            young.clear(handle);
            pagesWithRoom.set(index(handle));
        }
    }

    /** Updates the handles of survivors, frees the others, and gives empty pages back. */
    synchronized void sweep(boolean onlyYoung, Verdicts verdicts) {
        BitSet visited = onlyYoung ? youngPages : heldPages;
        for (int index = visited.nextSetBit(0); index >= 0; index = visited.nextSetBit(index + 1)) {
            long page = address(index);
            long end = page + PAGE_BYTES;
            for (long at = page; at < end; at += used.wordSpanBytes()) {
                sweepWord(at, (onlyYoung ? young : used).word(at), verdicts);
            }
            boolean empty = used.nextSet(page, end) == end;
            youngPages.set(index, young.nextSet(page, end) < end);
            pagesWithRoom.set(index, !empty && used.nextClear(page, end) < end);
            if (empty) {
                heldPages.clear(index);
                pages.give(page, PAGE_BYTES);
            }
        }
    }

    /** Whether a reference leads to a handle that is bound to an object. */
    boolean isBound(int ref) {
        long handle = ObjectModel.expand(ref);
        return handle >= pages.start()
                && handle < pages.end()
                && handle % (1L << used.granuleShift()) == 0
                && used.get(handle)
                && model.readRef(handle) != 0;
    }

    int typePointer(int ref) {
        return model.readRef(ObjectModel.expand(ref) + model.layout().refBytes());
    }

    /** Frees those of these handles whose objects are condemned, without reading the objects. Returns their bits. */
    private long freeCondemned(long start, long unreached, Verdicts verdicts) {
        long dead = 0;
        for (long bits = unreached; bits != 0; bits &= bits - 1) {
            long handle = start + ((long) Long.numberOfTrailingZeros(bits) << used.granuleShift());
            long address = ObjectModel.expand(model.readRef(handle));
            if (address >= verdicts.condemnedStart() && address < verdicts.condemnedEnd()) {
                model.writeRef(handle, 0);
                dead |= Long.lowestOneBit(bits);
            }
        }
        return dead;
    }

    private void sweepWord(long start, long candidates, Verdicts verdicts) {
        long reachedBits = reached.word(start);
        if (reachedBits != 0) {
            reached.setWord(start, 0);
        }
        long dead = verdicts.condemnedEnd() == 0 ? 0 : freeCondemned(start, candidates & ~reachedBits, verdicts);
        long stillYoung = 0;
        for (long bits = candidates & ~dead; bits != 0; bits &= bits - 1) {
            long handle = start + ((long) Long.numberOfTrailingZeros(bits) << used.granuleShift());
            long before = ObjectModel.expand(model.readRef(handle));
            long after = before == 0 ? 0 : verdicts.fate().applyAsLong(before);
            if (after != before) {
                model.writeRef(handle, ObjectModel.compress(after));
            }
            if (before != 0 && after == 0) {
                dead |= Long.lowestOneBit(bits);
            } else if (before == 0 || verdicts.isYoung().test(after)) {
                stillYoung |= Long.lowestOneBit(bits);
            }
        }
        used.setWord(start, used.word(start) & ~dead);
        young.setWord(start, stillYoung);
    }

    private int index(long address) {
        return (int) ((address - pages.start()) / PAGE_BYTES);
    }

    private long address(int index) {
        return pages.start() + index * PAGE_BYTES;
    }
}
