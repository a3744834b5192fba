package dev.heaplab.model;

import dev.heaplab.layout.Layout;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Memory;
import java.util.function.LongConsumer;

/**
 * A layout and an access mode over a memory: the only way in which collectors see objects. All threads share it. Its
 * accesses are plain, unless they say that they are atomic.
 *
 * <p>An <em>address</em> is where an object's mark word lies. A <em>reference</em> is the {@code int} that mutators hold,
 * which leads to an address directly or through a handle; 0 is null for both. A <em>slot</em> is the address of a
 * reference field or element. Methods that take a {@code mark} use that copy of the mark word, because another worker may
 * have replaced the object's own with a forwarding address.
 */
public record ObjectModel(Memory memory, Layout layout, Access access, MethodArea methodArea) {
    /** A reference is an address shifted by this, so references reach 32 GiB. */
    public static final int REF_SHIFT = 3;

    public static final long MAX_ADDRESS = 1L << (Integer.SIZE + REF_SHIFT);

    /** Objects up to this size are zeroed and copied word by word, which beats a call. */
    private static final int SMALL_BYTES = 128;

    public long mark(long address) {
        return memory.getLong(address);
    }

    public int typePointer(long address, long mark) {
        return layout.typePointerBytes() == 0
                ? (int) (mark >>> MarkWord.TYPE_SHIFT)
                : memory.getInt(address + Layout.MARK_BYTES);
    }

    /** The object's {@link Descriptor}. */
    public long descriptor(long address, long mark) {
        return memory.getLong(expand(typePointer(address, mark)));
    }

    public long descriptor(long address) {
        return descriptor(address, mark(address));
    }

    public long sizeBytes(long address, long descriptor) {
        return Descriptor.isArray(descriptor)
                ? arrayBytes(descriptor, arrayLength(address))
                : Descriptor.fixedBytes(descriptor);
    }

    public long sizeBytes(long address) {
        return sizeBytes(address, descriptor(address));
    }

    public int arrayLength(long address) {
        return memory.getInt(address + layout.headerBytes());
    }

    public static long arrayBytes(long descriptor, int length) {
        long elementBytes = (long) length << Descriptor.elementShift(descriptor);
        return Alignment.up(Descriptor.fixedBytes(descriptor) + elementBytes, Layout.OBJECT_ALIGNMENT);
    }

    /** Visits the object's reference slots in address order. */
    public void forEachSlot(long address, LongConsumer visitor) {
        long descriptor = descriptor(address);
        for (int near = Descriptor.nearSlots(descriptor); near != 0; near &= near - 1) {
            visitor.accept(address + Descriptor.firstOffset(near));
        }
        if (Descriptor.hasFarSlots(descriptor)) {
            forEachFarSlot(address, mark(address), visitor);
        }
    }

    /** Visits the far slots of an object whose descriptor has some. */
    public void forEachFarSlot(long address, long mark, LongConsumer visitor) {
        long descriptor = descriptor(address, mark);
        if (Descriptor.isArray(descriptor)) {
            long first = address + Descriptor.fixedBytes(descriptor);
            for (int index = 0, length = arrayLength(address); index < length; index++) {
                visitor.accept(first + (long) index * layout.refBytes());
            }
        } else {
            for (int offset : farOffsets(address, mark)) {
                visitor.accept(address + offset);
            }
        }
    }

    /** The offsets of an instance's far slots. The array is shared: do not change it. */
    public int[] farOffsets(long address, long mark) {
        return methodArea.farOffsets(typePointer(address, mark));
    }

    /** The address of the object that a slot refers to, or 0. */
    public long target(long slot) {
        int ref = readRef(slot);
        return slotsHoldAddresses() || ref != 0 ? addressOf(ref) : 0;
    }

    /** Tells a slot that its target has moved. Handles are updated in the weak phase instead, each once. */
    public void retarget(long slot, long address) {
        if (slotsHoldAddresses()) {
            writeRef(slot, compress(address));
        }
    }

    /** False where {@link #retarget} does nothing, so that a pass which would only call it can be left out. */
    public boolean slotsHoldAddresses() {
        return access == Access.DIRECT;
    }

    /** The address of the object behind a reference that is not null. */
    public long addressOf(int ref) {
        return expand(slotsHoldAddresses() ? ref : readRef(expand(ref)));
    }

    /** What a reference becomes when its object moves to {@code address}. */
    public int moved(int ref, long address) {
        return slotsHoldAddresses() ? compress(address) : ref;
    }

    /** Reads a slot, past the barrier. */
    public int readRef(long slot) {
        return layout.refBytes() == Integer.BYTES ? memory.getInt(slot) : compress(memory.getLong(slot));
    }

    /** Writes a slot, past the barrier. */
    public void writeRef(long slot, int ref) {
        if (layout.refBytes() == Integer.BYTES) {
            memory.putInt(slot, ref);
        } else {
            memory.putLong(slot, expand(ref));
        }
    }

    /** Updates a slot atomically, past the barrier. */
    public boolean compareAndSetRef(long slot, int expected, int ref) {
        return layout.refBytes() == Integer.BYTES
                ? memory.compareAndSetInt(slot, expected, ref)
                : memory.compareAndSetLong(slot, expand(expected), expand(ref));
    }

    /** Zeroes a new object and writes its header. */
    public void initialize(long address, long sizeBytes, int typePointer) {
        if (sizeBytes <= SMALL_BYTES) {
            memory.putLongAndZeros(address, initialMark(typePointer), (int) sizeBytes);
        } else {
            initializeLarge(address, sizeBytes, typePointer);
        }
        writeTypePointer(address, typePointer);
    }

    /** Copies all of an object but its mark word, to a place that does not overlap it. */
    public void copyBody(long from, long to, long sizeBytes) {
        if (sizeBytes <= SMALL_BYTES) {
            copyWords(from, to, (int) sizeBytes);
        } else {
            memory.copy(from + Layout.MARK_BYTES, to + Layout.MARK_BYTES, sizeBytes - Layout.MARK_BYTES);
        }
    }

    public static int compress(long address) {
        return (int) (address >>> REF_SHIFT);
    }

    public static long expand(int compressed) {
        return Integer.toUnsignedLong(compressed) << REF_SHIFT;
    }

    private void initializeLarge(long address, long sizeBytes, int typePointer) {
        memory.fill(address, sizeBytes, (byte) 0);
        memory.putLong(address, initialMark(typePointer));
    }

    private void copyWords(long from, long to, int sizeBytes) {
        // With != the JIT does not unroll, whose set-up costs more than the few words take.
        for (int offset = Layout.MARK_BYTES; offset != sizeBytes; offset += Long.BYTES) {
            memory.putLong(to + offset, memory.getLong(from + offset));
        }
    }

    private void writeTypePointer(long address, int typePointer) {
        if (layout.typePointerBytes() != 0) {
            memory.putInt(address + Layout.MARK_BYTES, typePointer);
        }
    }

    private long initialMark(int typePointer) {
        return layout.mark().initial()
                | (layout.typePointerBytes() == 0 ? (long) typePointer << MarkWord.TYPE_SHIFT : 0);
    }
}
