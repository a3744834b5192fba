package dev.heaplab.heap;

import dev.heaplab.layout.Kind;
import dev.heaplab.memory.Memory;

/**
 * A field of an {@link ObjectType} and of its subtypes. No access is a safepoint. A null reference or an accessor of
 * the wrong kind always throws; that the object has this field is checked only under {@link HeapConfig#verify}. Any
 * running mutator may use it, and plain accesses race as those of Java fields do.
 */
public record Field(Accessor accessor, ObjectType owner, String name, Kind kind, int offset) {

    public boolean getBoolean(int object) {
        return memory().getByte(locate(object, Kind.BOOLEAN)) != 0;
    }

    public void setBoolean(int object, boolean value) {
        memory().putByte(locate(object, Kind.BOOLEAN), (byte) (value ? 1 : 0));
    }

    public byte getByte(int object) {
        return memory().getByte(locate(object, Kind.BYTE));
    }

    public void setByte(int object, byte value) {
        memory().putByte(locate(object, Kind.BYTE), value);
    }

    public short getShort(int object) {
        return memory().getShort(locate(object, Kind.SHORT));
    }

    public void setShort(int object, short value) {
        memory().putShort(locate(object, Kind.SHORT), value);
    }

    public char getChar(int object) {
        return (char) memory().getShort(locate(object, Kind.CHAR));
    }

    public void setChar(int object, char value) {
        memory().putShort(locate(object, Kind.CHAR), (short) value);
    }

    public int getInt(int object) {
        return memory().getInt(locate(object, Kind.INT));
    }

    public void setInt(int object, int value) {
        memory().putInt(locate(object, Kind.INT), value);
    }

    public float getFloat(int object) {
        return Float.intBitsToFloat(memory().getInt(locate(object, Kind.FLOAT)));
    }

    public void setFloat(int object, float value) {
        memory().putInt(locate(object, Kind.FLOAT), Float.floatToRawIntBits(value));
    }

    public long getLong(int object) {
        return memory().getLong(locate(object, Kind.LONG));
    }

    public void setLong(int object, long value) {
        memory().putLong(locate(object, Kind.LONG), value);
    }

    public double getDouble(int object) {
        return Double.longBitsToDouble(memory().getLong(locate(object, Kind.DOUBLE)));
    }

    public void setDouble(int object, double value) {
        memory().putLong(locate(object, Kind.DOUBLE), Double.doubleToRawLongBits(value));
    }

    public boolean compareAndSetInt(int object, int expected, int value) {
        return memory().compareAndSetInt(locate(object, Kind.INT), expected, value);
    }

    public boolean compareAndSetLong(int object, long expected, long value) {
        return memory().compareAndSetLong(locate(object, Kind.LONG), expected, value);
    }

    public int getRef(Mutator mutator, int object) {
        long holder = holder(object, Kind.REF);
        return accessor.read(mutator, holder, holder + offset);
    }

    public void setRef(Mutator mutator, int object, int value) {
        long holder = holder(object, Kind.REF);
        accessor.write(mutator, holder, holder + offset, value);
    }

    /** Sees everything that was written before the atomic update whose value it reads. */
    public int getRefVolatile(Mutator mutator, int object) {
        long holder = holder(object, Kind.REF);
        return accessor.readVolatile(mutator, holder, holder + offset);
    }

    /** An atomic swap, which also serves as a volatile write. */
    public int getAndSetRef(Mutator mutator, int object, int value) {
        long holder = holder(object, Kind.REF);
        return accessor.getAndSet(mutator, holder, holder + offset, value);
    }

    public boolean compareAndSetRef(Mutator mutator, int object, int expected, int value) {
        long holder = holder(object, Kind.REF);
        return accessor.compareAndSet(mutator, holder, holder + offset, expected, value);
    }

    @Override
    public String toString() {
        return owner.name() + "." + name;
    }

    private Memory memory() {
        return accessor.model().memory();
    }

    private long locate(int object, Kind used) {
        return holder(object, used) + offset;
    }

    private long holder(int object, Kind used) {
        if (used != kind || accessor.checked()) {
            check(object, used);
        }
        return accessor.addressOf(object);
    }

    private void check(int object, Kind used) {
        if (used != kind) {
            throw new IllegalArgumentException("%s holds %s, not %s".formatted(this, kind, used));
        }
        Type actual = accessor.checkedTypeOf(object);
        if (!(actual instanceof ObjectType type && type.isSubtypeOf(owner))) {
            throw new ClassCastException("an object of type %s has no field %s".formatted(actual.name(), this));
        }
    }
}
