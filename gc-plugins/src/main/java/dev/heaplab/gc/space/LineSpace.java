package dev.heaplab.gc.space;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.BumpRegion;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.gc.trace.Evacuator;
import dev.heaplab.gc.trace.Extent;
import dev.heaplab.gc.trace.MarkBitmap;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.PageSource;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Immix's blocks and lines. A line is free when the mark bitmap has no bit in it, so the marks must stand until the
 * next collection. Small objects fill the holes of partly used blocks, and then free blocks. An object longer than a
 * line that misses its thread's hole goes to free blocks, as many as it needs, so that holes are not skipped for it.
 * Allocation and copying are thread-safe; the rest is for pauses.
 */
public final class LineSpace {
    public static final long LINE_BYTES = 256;
    public static final long BLOCK_BYTES = 32 * 1024;

    private static final int BLOCK_SHIFT = Long.numberOfTrailingZeros(BLOCK_BYTES);
    private static final int LINES_PER_BLOCK = (int) (BLOCK_BYTES / LINE_BYTES);

    private final PageSource pages;
    private final Bitmap marks;
    private final BumpRegion holes = new BumpRegion(0, this::nextHole);
    private final BumpRegion overflow = new BumpRegion(0, (region, bytes) -> takeBlocks(region, bytes, true));
    private final BumpRegion copies = new BumpRegion(0, (region, bytes) -> takeBlocks(region, bytes, false));
    private final BumpLane.Source holeLanes;
    private final BumpLane.Source overflowLanes;
    private final BumpLane.Source copyLanes;

    private final BitSet heldBlocks = new BitSet();
    private final BitSet recyclableBlocks = new BitSet();
    /** For each block, the lines that were in use at the last sweep. */
    private final short[] usedLines;

    private long holeSearch;
    private long headroomBytes;
    private long usedBytes;
    private long freeLineBytes;

    public LineSpace(HeapContext heap, MarkBitmap marks) {
        this.pages = heap.pages();
        this.marks = marks.bits();
        this.holeLanes = heap.path().share(holes, heap.settings());
        this.overflowLanes = heap.path().share(overflow, heap.settings());
        this.copyLanes = Evacuator.buffered(heap, copies);
        this.usedLines = new short[block(pages.end()) + 1];
        sweep(0);
    }

    public MutatorContext attach(BumpBuffer buffer, Counters counters) {
        BumpBuffer mediumBuffer = new BumpBuffer();
        BumpLane small = holeLanes.attach(buffer, counters);
        BumpLane medium = overflowLanes.attach(mediumBuffer, counters);
        return new MutatorContext() {
            @Override
            public long allocate(long sizeBytes) {
                long address = sizeBytes > LINE_BYTES ? allocateMedium(sizeBytes) : small.allocate(sizeBytes);
                if (address != 0) {
                    return address;
                }
                return sizeBytes > LINE_BYTES ? small.allocate(sizeBytes) : allocateMedium(sizeBytes);
            }

            private long allocateMedium(long sizeBytes) {
                long address = mediumBuffer.allocate(sizeBytes);
                return address != 0 ? address : medium.allocate(sizeBytes);
            }

            @Override
            public void retire() {
                small.retire();
                medium.retire();
            }

            @Override
            public void detach() {
                small.close();
                medium.close();
            }
        };
    }

    /** Where evacuated objects go: free blocks, the headroom among them. */
    public BumpLane.Source copyTarget() {
        return copyLanes;
    }

    /** Keeps mutators from this much of the budget, so that a collection has room to evacuate. */
    public void headroom(long bytes) {
        headroomBytes = bytes;
    }

    public synchronized Extent extent() {
        return new Extent(pages.start(), address(heldBlocks.length()));
    }

    /** Live bytes at the last sweep, and the room that was handed out since. */
    public synchronized long usedBytes() {
        return usedBytes - (holes.limit() - holes.cursor()) - (overflow.limit() - overflow.cursor());
    }

    /** The free lines at the last sweep, and the blocks that the budget has left. */
    public long freeBytes() {
        return freeLineBytes + pages.budget().availableBytes();
    }

    public synchronized boolean contains(long address) {
        return heldBlocks.get(block(address));
    }

    /** Chooses the blocks that were emptiest at the last sweep, as many as there is room to evacuate; or none. */
    public synchronized @Nullable LongPredicate sparseBlocks() {
        int[] blocksByLines = new int[LINES_PER_BLOCK + 1];
        recyclableBlocks.stream().forEach(block -> blocksByLines[usedLines[block]]++);
        long roomLines = pages.budget().availableBytes() / LINE_BYTES;
        int[] quota = new int[LINES_PER_BLOCK + 1];
        for (int lines = 1; lines <= LINES_PER_BLOCK * 3 / 4; lines++) {
            quota[lines] = (int) Math.min(blocksByLines[lines], roomLines / lines);
            roomLines -= (long) quota[lines] * lines;
        }
        BitSet chosen = new BitSet();
        recyclableBlocks.stream().filter(block -> quota[usedLines[block]]-- > 0).forEach(chosen::set);
        return chosen.isEmpty() ? null : address -> chosen.get(block(address));
    }

    /** After marking: gives back the blocks with no marked line, and recycles those with some free. */
    public synchronized void sweep(long liveBytes) {
        recyclableBlocks.clear();
        long freeLines = 0;
        for (int block = heldBlocks.nextSetBit(0); block >= 0; block = heldBlocks.nextSetBit(block + 1)) {
            int lines = countUsedLines(address(block));
            usedLines[block] = (short) lines;
            if (lines == 0) {
                heldBlocks.clear(block);
                pages.give(address(block), BLOCK_BYTES);
            } else if (lines < LINES_PER_BLOCK) {
                recyclableBlocks.set(block);
                freeLines += LINES_PER_BLOCK - lines;
            }
        }
        usedBytes = liveBytes;
        freeLineBytes = freeLines * LINE_BYTES;
        holeSearch = pages.start();
        for (BumpRegion region : List.of(holes, overflow, copies)) {
            region.moveTo(0, 0);
            region.capacityBytes(freeBytes());
        }
    }

    /** Holds and marks what a compaction has left below {@code top}, and nothing else. */
    public synchronized void restartAt(long top) {
        pages.giveAll(pages.start(), pages.end());
        heldBlocks.clear();
        long end = Alignment.up(top, BLOCK_BYTES);
        if (end > pages.start() && !pages.takeAt(pages.start(), end - pages.start())) {
            throw new IllegalStateException("the blocks below 0x%x do not fit the budget".formatted(top));
        }
        heldBlocks.set(0, block(end));
        marks.setRange(pages.start(), top);
        sweep(top - pages.start());
    }

    private int countUsedLines(long block) {
        int lines = 0;
        for (long span = block; span < block + BLOCK_BYTES; span += MarkBitmap.SPAN_BYTES) {
            long word = marks.word(span);
            lines += Long.signum(word & 0xFFFF_FFFFL) + Long.signum(word >>> Integer.SIZE);
        }
        return lines;
    }

    private boolean isFree(long line) {
        return (int) (marks.word(line) >>> (line / Long.BYTES)) == 0;
    }

    /** Holes that are too small are skipped only if a later one fits. */
    private synchronized boolean nextHole(BumpRegion region, long bytes) {
        long line = holeSearch;
        for (int block = recyclableBlocks.nextSetBit(block(line));
                block >= 0 && bytes < BLOCK_BYTES;
                block = recyclableBlocks.nextSetBit(block + 1)) {
            long blockEnd = address(block + 1);
            for (line = Math.max(line, address(block)); line < blockEnd; line += LINE_BYTES) {
                long hole = line;
                while (line < blockEnd && isFree(line)) {
                    line += LINE_BYTES;
                }
                if (line - hole >= bytes) {
                    holeSearch = line;
                    usedBytes += line - hole;
                    region.moveTo(hole, line);
                    return true;
                }
            }
            line = blockEnd;
        }
        if (bytes <= LINE_BYTES) {
            holeSearch = pages.end();
        }
        return takeBlocks(region, bytes, true);
    }

    private synchronized boolean takeBlocks(BumpRegion region, long bytes, boolean forMutator) {
        long runBytes = Alignment.up(bytes, BLOCK_BYTES);
        // An object of more than a block is not worth moving.
        boolean fits = forMutator ? pages.budget().availableBytes() - headroomBytes >= runBytes : bytes <= BLOCK_BYTES;
        // Every run is whole blocks and the range starts on one, so each free run is aligned.
        long run = fits ? pages.take(runBytes) : 0;
        if (run == 0) {
            return false;
        }
        heldBlocks.set(block(run), block(run + runBytes));
        usedBytes += runBytes;
        if (run == region.limit()) {
            region.extendTo(run + runBytes);
        } else {
            region.moveTo(run, run + runBytes);
        }
        return true;
    }

    private int block(long address) {
        return (int) ((address - pages.start()) >>> BLOCK_SHIFT);
    }

    private long address(int block) {
        return pages.start() + ((long) block << BLOCK_SHIFT);
    }
}
