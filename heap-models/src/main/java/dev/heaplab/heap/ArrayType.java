package dev.heaplab.heap;

import dev.heaplab.layout.Kind;
import dev.heaplab.memory.Memory;
import dev.heaplab.model.Descriptor;
import dev.heaplab.model.ObjectModel;
import java.util.Objects;

/**
 * A type of arrays, and the way to the elements of any array of its kind. Only allocation is a safepoint. A null
 * reference, an index out of bounds or an accessor of the wrong kind always throws; that the object is such an array is
 * checked only under {@link HeapConfig#verify}. Any running mutator may use it, and plain accesses race as those of
 * Java fields do.
 */
public record ArrayType(Accessor accessor, String name, int pointer, Kind element, long descriptor) implements Type {

    /**
     * Creates an array of zeroes.
     *
     * @throws OutOfHeapException if not even a full collection makes room
     */
    public int allocate(Mutator mutator, int length) {
        return accessor.publish(
                mutator, withLength(accessor.create(mutator, sizeBytes(length), pointer), length), pointer);
    }

    public long sizeBytes(int length) {
        if (length < 0) {
            throw new NegativeArraySizeException(Integer.toString(length));
        }
        return ObjectModel.arrayBytes(descriptor, length);
    }

    public int length(int array) {
        return accessor.model().arrayLength(holder(array, element));
    }

    public int baseOffset() {
        return Descriptor.fixedBytes(descriptor);
    }

    public int elementBytes() {
        return 1 << Descriptor.elementShift(descriptor);
    }

    /** As {@link System#arraycopy}. Each reference passes the barrier. */
    public void copy(Mutator mutator, int source, int sourceIndex, int target, int targetIndex, int count) {
        long sourceHolder = holder(source, element);
        long targetHolder = holder(target, element);
        long from = at(sourceHolder, Objects.checkFromIndexSize(sourceIndex, count, length(source)));
        long to = at(targetHolder, Objects.checkFromIndexSize(targetIndex, count, length(target)));
        if (element != Kind.REF) {
            memory().copy(from, to, (long) count * elementBytes());
            return;
        }
        for (int step = 0; step < count; step++) {
            long offset = (long) (to <= from ? step : count - 1 - step) * elementBytes();
            accessor.write(mutator, targetHolder, to + offset, accessor.read(mutator, sourceHolder, from + offset));
        }
    }

    public boolean getBoolean(int array, int index) {
        return memory().getByte(locate(array, index, Kind.BOOLEAN)) != 0;
    }

    public void setBoolean(int array, int index, boolean value) {
        memory().putByte(locate(array, index, Kind.BOOLEAN), (byte) (value ? 1 : 0));
    }

    public byte getByte(int array, int index) {
        return memory().getByte(locate(array, index, Kind.BYTE));
    }

    public void setByte(int array, int index, byte value) {
        memory().putByte(locate(array, index, Kind.BYTE), value);
    }

    public short getShort(int array, int index) {
        return memory().getShort(locate(array, index, Kind.SHORT));
    }

    public void setShort(int array, int index, short value) {
        memory().putShort(locate(array, index, Kind.SHORT), value);
    }

    public char getChar(int array, int index) {
        return (char) memory().getShort(locate(array, index, Kind.CHAR));
    }

    public void setChar(int array, int index, char value) {
        memory().putShort(locate(array, index, Kind.CHAR), (short) value);
    }

    public int getInt(int array, int index) {
        return memory().getInt(locate(array, index, Kind.INT));
    }

    public void setInt(int array, int index, int value) {
        memory().putInt(locate(array, index, Kind.INT), value);
    }

    public float getFloat(int array, int index) {
        return Float.intBitsToFloat(memory().getInt(locate(array, index, Kind.FLOAT)));
    }

    public void setFloat(int array, int index, float value) {
        memory().putInt(locate(array, index, Kind.FLOAT), Float.floatToRawIntBits(value));
    }

    public long getLong(int array, int index) {
        return memory().getLong(locate(array, index, Kind.LONG));
    }

    public void setLong(int array, int index, long value) {
        memory().putLong(locate(array, index, Kind.LONG), value);
    }

    public double getDouble(int array, int index) {
        return Double.longBitsToDouble(memory().getLong(locate(array, index, Kind.DOUBLE)));
    }

    public void setDouble(int array, int index, double value) {
        memory().putLong(locate(array, index, Kind.DOUBLE), Double.doubleToRawLongBits(value));
    }

    public boolean compareAndSetInt(int array, int index, int expected, int value) {
        return memory().compareAndSetInt(locate(array, index, Kind.INT), expected, value);
    }

    public boolean compareAndSetLong(int array, int index, long expected, long value) {
        return memory().compareAndSetLong(locate(array, index, Kind.LONG), expected, value);
    }

    public int getRef(Mutator mutator, int array, int index) {
        long holder = holder(array, Kind.REF);
        return accessor.read(mutator, holder, checkedAt(holder, index));
    }

    public void setRef(Mutator mutator, int array, int index, int value) {
        long holder = holder(array, Kind.REF);
        accessor.write(mutator, holder, checkedAt(holder, index), value);
    }

    /** Sees everything that was written before the atomic update whose value it reads. */
    public int getRefVolatile(Mutator mutator, int array, int index) {
        long holder = holder(array, Kind.REF);
        return accessor.readVolatile(mutator, holder, checkedAt(holder, index));
    }

    /** An atomic swap, which also serves as a volatile write. */
    public int getAndSetRef(Mutator mutator, int array, int index, int value) {
        long holder = holder(array, Kind.REF);
        return accessor.getAndSet(mutator, holder, checkedAt(holder, index), value);
    }

    public boolean compareAndSetRef(Mutator mutator, int array, int index, int expected, int value) {
        long holder = holder(array, Kind.REF);
        return accessor.compareAndSet(mutator, holder, checkedAt(holder, index), expected, value);
    }

    @Override
    public String toString() {
        return name;
    }

    private Memory memory() {
        return accessor.model().memory();
    }

    private long withLength(long address, int length) {
        memory().putInt(address + accessor.model().layout().headerBytes(), length);
        return address;
    }

    private long locate(int array, int index, Kind used) {
        return checkedAt(holder(array, used), index);
    }

    private long checkedAt(long holder, int index) {
        return at(holder, Objects.checkIndex(index, accessor.model().arrayLength(holder)));
    }

    private long at(long holder, int index) {
        return holder + baseOffset() + ((long) index << Descriptor.elementShift(descriptor));
    }

    private long holder(int array, Kind used) {
        if (used != element || accessor.checked()) {
            check(array, used);
        }
        return accessor.addressOf(array);
    }

    private void check(int array, Kind used) {
        if (used != element) {
            throw new IllegalArgumentException("%s holds %s, not %s".formatted(name, element, used));
        }
        Type actual = accessor.checkedTypeOf(array);
        if (!(actual instanceof ArrayType type && type.element == element)) {
            throw new ClassCastException("an object of type %s is no array of %s".formatted(actual.name(), element));
        }
    }
}
