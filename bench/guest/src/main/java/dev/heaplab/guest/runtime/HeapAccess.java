package dev.heaplab.guest.runtime;

import dev.heaplab.collector.Barrier;
import dev.heaplab.collector.Trait;
import dev.heaplab.heap.Heap;
import dev.heaplab.layout.Kind;
import dev.heaplab.layout.Layout;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.memory.Memory;
import dev.heaplab.model.Descriptor;
import dev.heaplab.model.ObjectModel;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;

/**
 * The way from a reference to an object's bytes, for translated code. It does what {@link ObjectModel} and {@link Memory}
 * do, in as few calls as can be: the JIT parses each call anew at each access, and that is most of a program's warm-up.
 *
 * <p>In place of a check, references and offsets are {@linkplain Heap#addressMask() masked}. That leaves a sound one as it
 * is, and keeps any other within the heap's memory, which {@code model} keeps mapped.
 *
 * @param narrowBase the offset of the first element in an array whose elements have at most 4 bytes
 * @param wideBase the same for 8 bytes
 * @param threaded is set once another thread may use the heap; until then, code needs neither fences nor polls
 */
public record HeapAccess(
        ObjectModel model,
        long base,
        long addressMask,
        int refMask,
        int refShift,
        boolean isDirect,
        boolean hasTypeInMark,
        long initialMark,
        int firstPointer,
        int lengthOffset,
        int narrowBase,
        int wideBase,
        Barrier barrier,
        boolean needsOldRef,
        Latch threaded) {
    /** An object up to this size is zeroed without a loop. */
    private static final int SMALL_BYTES = 64;

    @SuppressWarnings("restricted")
    private static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    private static final VarHandle BYTE = ValueLayout.JAVA_BYTE.varHandle();
    private static final VarHandle SHORT = ValueLayout.JAVA_SHORT_UNALIGNED.varHandle();
    private static final VarHandle INT = ValueLayout.JAVA_INT_UNALIGNED.varHandle();
    private static final VarHandle LONG = ValueLayout.JAVA_LONG_UNALIGNED.varHandle();

    static HeapAccess of(Heap heap, int firstPointer) {
        ObjectModel model = heap.model();
        Layout layout = model.layout();
        Barrier barrier = heap.accessor().barrier();
        Latch threaded = new Latch();
        if (heap.collectorTraits().contains(Trait.CONCURRENT)) {
            threaded.set();
        }
        return new HeapAccess(
                model,
                model.memory().base(),
                heap.addressMask(),
                ObjectModel.compress(heap.addressMask()),
                Integer.numberOfTrailingZeros(layout.refBytes()),
                model.slotsHoldAddresses(),
                layout.typePointerBytes() == 0,
                layout.mark().initial(),
                firstPointer,
                layout.headerBytes(),
                layout.arrayBase(Kind.INT),
                layout.arrayBase(Kind.LONG),
                barrier,
                barrier.needsOldRef(),
                threaded);
    }

    public boolean isNull(int ref) {
        return (ref & refMask) == Heap.NULL;
    }

    /** Where an object lies; the guest gets a {@code NullPointerException} for null. */
    public long address(int ref) {
        if ((ref & refMask) == Heap.NULL) {
            throw Fault.nullPointer();
        }
        long address = (ref & refMask & 0xffff_ffffL) << ObjectModel.REF_SHIFT;
        return isDirect ? address : ((readRef(address) & refMask & 0xffff_ffffL) << ObjectModel.REF_SHIFT);
    }

    public int typeIndex(int ref) {
        long address = base + address(ref);
        return hasTypeInMark
                ? (int) ((long) LONG.get(ALL, address) >>> MarkWord.TYPE_SHIFT) - firstPointer
                : (int) INT.get(ALL, address + Layout.MARK_BYTES) - firstPointer;
    }

    /** The {@link Descriptor} of an object's type. */
    public long descriptor(int ref) {
        return getLong(ObjectModel.expand((typeIndex(ref) + firstPointer) & refMask));
    }

    public int length(long array) {
        return (int) INT.get(ALL, base + array + lengthOffset);
    }

    /** The address of an array's element, whose width is {@code 1 << shift}, after checking the index. */
    public long element(long array, int index, int shift) {
        int length = (int) INT.get(ALL, base + array + lengthOffset);
        if (Integer.compareUnsigned(index, length) >= 0) {
            throw Fault.outOfBounds(index, length);
        }
        return array + ((index & (addressMask >> shift)) << shift) + (shift == 3 ? wideBase : narrowBase);
    }

    /** As {@link #element}, for an index that is known to be in bounds. */
    public long knownElement(long array, int index, int shift) {
        return array + ((index & (addressMask >> shift)) << shift) + (shift == 3 ? wideBase : narrowBase);
    }

    public byte getByte(long address) {
        return (byte) BYTE.get(ALL, base + address);
    }

    public short getShort(long address) {
        return (short) SHORT.get(ALL, base + address);
    }

    public int getInt(long address) {
        return (int) INT.get(ALL, base + address);
    }

    public long getLong(long address) {
        return (long) LONG.get(ALL, base + address);
    }

    public int getRef(long holder, long slot, GuestThread thread) {
        return barrier.onRead(thread.context, holder, slot, readRef(slot));
    }

    public void putByte(long address, int value) {
        BYTE.set(ALL, base + address, (byte) value);
    }

    public void putShort(long address, int value) {
        SHORT.set(ALL, base + address, (short) value);
    }

    public void putInt(long address, int value) {
        INT.set(ALL, base + address, value);
    }

    public void putLong(long address, long value) {
        LONG.set(ALL, base + address, value);
    }

    public void putRef(long holder, long slot, int ref, GuestThread thread) {
        int oldRef = needsOldRef ? readRef(slot) : Heap.NULL;
        if (refShift == 2) {
            INT.set(ALL, base + slot, ref);
        } else {
            LONG.set(ALL, base + slot, ObjectModel.expand(ref));
        }
        barrier.onWrite(thread.context, holder, slot, oldRef, ref);
    }

    /** Makes an object of room that is just allocated, under direct access. */
    void initialize(long room, long sizeBytes, int typePointer) {
        if (sizeBytes > SMALL_BYTES) {
            model.initialize(room, sizeBytes, typePointer);
            return;
        }
        long at = base + (room & addressMask);
        LONG.set(ALL, at, hasTypeInMark ? initialMark | (long) typePointer << MarkWord.TYPE_SHIFT : initialMark);
        if (sizeBytes > 8) {
            LONG.set(ALL, at + 8, 0L);
        }
        if (sizeBytes > 16) {
            LONG.set(ALL, at + 16, 0L);
        }
        if (sizeBytes > 24) {
            LONG.set(ALL, at + 24, 0L);
        }
        if (sizeBytes > 32) {
            zeroFrom32(at, sizeBytes);
        }
        if (!hasTypeInMark) {
            INT.set(ALL, at + Layout.MARK_BYTES, typePointer);
        }
    }

    /** The reference to a new object. The fence keeps a thread that gets it by a race from seeing no header. */
    int publish(long address) {
        if (threaded.isSet()) {
            VarHandle.storeStoreFence();
        }
        return (int) (address >>> ObjectModel.REF_SHIFT) & refMask;
    }

    private int readRef(long slot) {
        return refShift == 2
                ? (int) INT.get(ALL, base + slot)
                : ObjectModel.compress((long) LONG.get(ALL, base + slot));
    }

    private static void zeroFrom32(long at, long sizeBytes) {
        LONG.set(ALL, at + 32, 0L);
        if (sizeBytes > 40) {
            LONG.set(ALL, at + 40, 0L);
        }
        if (sizeBytes > 48) {
            LONG.set(ALL, at + 48, 0L);
        }
        if (sizeBytes > 56) {
            LONG.set(ALL, at + 56, 0L);
        }
    }
}
