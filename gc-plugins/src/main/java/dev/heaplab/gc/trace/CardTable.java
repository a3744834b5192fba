package dev.heaplab.gc.trace;

import dev.heaplab.collector.HeapContext;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.Memory;
import java.util.function.LongConsumer;

/**
 * A remembered set of slots. A dirty card says that one of its slots is remembered, and a bit for each slot says which.
 * So scanning parses no object, and works over any kind of space.
 *
 * @param cards a byte for each card, indexed by address
 */
public record CardTable(Memory cards, Bitmap slots) {
    private static final int CARD_SHIFT = 9;
    private static final long CARD_BYTES = 1L << CARD_SHIFT;
    private static final int SLOT_SHIFT = 2;
    /** The heap bytes of the cards that one load reads. */
    private static final long GROUP_BYTES = CARD_BYTES * Long.BYTES;

    public static CardTable create(HeapContext heap) {
        long end = heap.pages().end() + HeapContext.SCRATCH_BYTES;
        return new CardTable(heap.sideTable(end >>> CARD_SHIFT), heap.sideBitmap(SLOT_SHIFT));
    }

    /** Thread-safe. Threads that race to dirty a card all write the same byte. */
    public void remember(long slot) {
        if (!slots.get(slot)) {
            add(slot);
        }
    }

    public boolean isRemembered(long slot) {
        return slots.get(slot) && cards.getByte(slot >>> CARD_SHIFT) != 0;
    }

    /** Visits and forgets the remembered slots in the pages of an extent, while mutators are stopped. */
    public void drain(Extent extent, LongConsumer visitor) {
        for (long group = nextDirty(extent.start(), extent); group < extent.end(); group = nextDirty(group, extent)) {
            drainGroup(group, cards.getLong(group >>> CARD_SHIFT), visitor);
        }
    }

    public void clear(Extent extent) {
        for (long group = nextDirty(extent.start(), extent); group < extent.end(); group = nextDirty(group, extent)) {
            cards.putLong(group >>> CARD_SHIFT, 0);
            for (long at = group; at < group + GROUP_BYTES; at += slots.wordSpanBytes()) {
                slots.setWord(at, 0);
            }
        }
    }

    /** The first group with a dirty card from that of {@code address} on, or one beyond the extent. */
    private long nextDirty(long address, Extent extent) {
        long group = Alignment.down(address, GROUP_BYTES);
        while (group < extent.end() && cards.getLong(group >>> CARD_SHIFT) == 0) {
            group += GROUP_BYTES;
        }
        return group;
    }

    private void add(long slot) {
        slots.setAtomically(slot);
        cards.putByte(slot >>> CARD_SHIFT, (byte) 1);
    }

    private void drainGroup(long group, long dirty, LongConsumer visitor) {
        cards.putLong(group >>> CARD_SHIFT, 0);
        for (long rest = dirty; rest != 0; rest &= rest - 1) {
            long card = group + Long.numberOfTrailingZeros(rest) / Byte.SIZE * CARD_BYTES;
            for (long at = card; at < card + CARD_BYTES; at += slots.wordSpanBytes()) {
                long bits = slots.word(at);
                slots.setWord(at, 0);
                for (; bits != 0; bits &= bits - 1) {
                    visitor.accept(at + ((long) Long.numberOfTrailingZeros(bits) << SLOT_SHIFT));
                }
            }
        }
    }
}
