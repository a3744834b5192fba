package dev.heaplab.gc.trace;

import static dev.heaplab.gc.trace.MarkBitmap.SPAN_BYTES;

import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.Memory;
import dev.heaplab.model.Descriptor;
import dev.heaplab.model.ObjectModel;
import dev.heaplab.plugin.Specialized;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** The loops of a {@link Compactor}. */
final class SlideLoop implements Compactor.Loop {
    private static final @Nullable SlideTable CONSTANT = Specialized.constant(MethodHandles.lookup(), SlideTable.class);

    private static final int LONG_RUN_WORDS = 12;

    private final SlideTable field;

    SlideLoop(SlideTable field) {
        this.field = field;
    }

    @Override
    public long plan(long from, long to, long top) {
        return table().plan(from, to, top);
    }

    /** Goes by the bitmap alone, so it needs no header: run by run where runs are long, and else word by word. */
    @Override
    public void move(long from, long to, long destination) {
        long next = destination;
        for (long at = from; at < to; ) {
            long spanEnd = Math.min(to, Alignment.down(at, SPAN_BYTES) + SPAN_BYTES);
            long live = bits().word(at) >>> (at >>> MarkBitmap.WORD_SHIFT);
            live &= -1L >>> -((spanEnd - at) >>> MarkBitmap.WORD_SHIFT);
            int runs = Long.bitCount(live & ~(live << 1));
            if (Long.bitCount(live) > LONG_RUN_WORDS * runs) {
                at += (long) Long.numberOfTrailingZeros(live) * Long.BYTES;
                long bytes = bits().nextClear(at, to) - at;
                memory().copy(at, next, bytes);
                next += bytes;
                at += bytes;
            } else {
                next = moveWords(at, live, next);
                at = spanEnd;
            }
        }
    }

    @Override
    public void update(long from, long to, long firstMoved) {
        int lastType = 0;
        long descriptor = 0;
        for (long address = from; address < to; ) {
            // Neighbours often share a type; then the next address does not have to wait for two loads.
            int type = model().typePointer(address, model().mark(address));
            if (type != lastType) {
                lastType = type;
                descriptor = model().descriptor(address);
            }
            for (int near = Descriptor.nearSlots(descriptor); near != 0; near &= near - 1) {
                updateSlot(address + Descriptor.firstOffset(near), firstMoved);
            }
            if (Descriptor.hasFarSlots(descriptor)) {
                updateFarSlots(address, descriptor, firstMoved);
            }
            address += model().sizeBytes(address, descriptor);
        }
    }

    private long moveWords(long from, long live, long destination) {
        long next = destination;
        for (long rest = live; rest != 0; rest &= rest - 1) {
            moveWord(from + (long) Long.numberOfTrailingZeros(rest) * Long.BYTES, next);
            next += Long.BYTES;
        }
        return next;
    }

    private void moveWord(long from, long to) {
        memory().putLong(to, memory().getLong(from));
    }

    private void updateFarSlots(long address, long descriptor, long firstMoved) {
        if (Descriptor.isArray(descriptor)) {
            long first = address + Descriptor.fixedBytes(descriptor);
            for (int index = 0, length = model().arrayLength(address); index < length; index++) {
                updateSlot(first + (long) index * model().layout().refBytes(), firstMoved);
            }
        } else {
            for (int offset : model().farOffsets(address, model().mark(address))) {
                updateSlot(address + offset, firstMoved);
            }
        }
    }

    private void updateSlot(long slot, long firstMoved) {
        long target = model().target(slot);
        if (target >= firstMoved) {
            model().retarget(slot, table().destination(target));
        }
    }

    private SlideTable table() {
        return CONSTANT != null ? CONSTANT : field;
    }

    private Bitmap bits() {
        return table().marks().bits();
    }

    private ObjectModel model() {
        return table().marks().model();
    }

    private Memory memory() {
        return model().memory();
    }
}
