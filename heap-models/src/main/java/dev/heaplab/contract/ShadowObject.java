package dev.heaplab.contract;

import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Type;
import dev.heaplab.layout.Kind;
import dev.heaplab.memory.Memory;
import dev.heaplab.model.ObjectModel;
import org.jspecify.annotations.Nullable;

/**
 * What one object of a heap should hold. Its members are its elements, or its fields in the order of {@link
 * dev.heaplab.heap.ObjectType#fields()}. Actors change a member and its shadow together, under this object's monitor.
 */
public final class ShadowObject {
    final int id;
    final Members members;
    final long[] values;
    final @Nullable ShadowObject[] targets;

    /** Kept up to date by the collector's weak phase; null once that has called the object dead. */
    int ref;
    /** Where it was created, or last audited. */
    long address;
    /** The identity hash, or 0 before anyone has asked. */
    volatile int hash;

    /** The last audit that reached it, and from which holder's member, or from which root. */
    int audit;

    @Nullable
    Object reachedFrom;

    int reachedAt;

    ShadowObject(int id, Members members, int length) {
        this.id = id;
        this.members = members;
        int count = members.count(length);
        boolean mixed = members instanceof Members.Fields;
        boolean refs = members instanceof Members.Elements && members.kind(0) == Kind.REF;
        this.values = new long[refs ? 0 : count];
        this.targets = new ShadowObject[refs || mixed ? count : 0];
    }

    public Type type() {
        return members.type();
    }

    /** The reference to the real object, until the next safepoint. */
    public int ref() {
        return ref;
    }

    /** The number of members. */
    public int size() {
        return Math.max(values.length, targets.length);
    }

    public Kind kind(int index) {
        return members.kind(index);
    }

    /** The bits of a primitive member, extended with zeroes. */
    public long value(int index) {
        return values[index];
    }

    /** What a reference member leads to. */
    public @Nullable ShadowObject target(int index) {
        return targets[index];
    }

    @Override
    public String toString() {
        return type().name() + "#" + id;
    }

    static int refOf(@Nullable ShadowObject object) {
        return object == null ? Heap.NULL : object.ref;
    }

    /** The first member from {@code start}, going round, that is a reference or that is a primitive; or -1. */
    int find(int start, boolean reference) {
        int candidates = members instanceof Members.Elements ? Math.min(1, size()) : size();
        for (int step = 0; step < candidates; step++) {
            int index = (start + step) % size();
            if ((kind(index) == Kind.REF) == reference) {
                return index;
            }
        }
        return -1;
    }

    /** What a member should hold: a primitive's bits, or a reference. */
    long expected(int index) {
        return kind(index) == Kind.REF ? Integer.toUnsignedLong(refOf(targets[index])) : values[index];
    }

    /** What it does hold, read past the accessors and the barrier. */
    long actual(ObjectModel model, long objectAddress, int index) {
        long at = objectAddress + members.offset(index);
        Memory memory = model.memory();
        return switch (kind(index)) {
            case BOOLEAN, BYTE -> Byte.toUnsignedLong(memory.getByte(at));
            case SHORT, CHAR -> Short.toUnsignedLong(memory.getShort(at));
            case INT, FLOAT -> Integer.toUnsignedLong(memory.getInt(at));
            case LONG, DOUBLE -> memory.getLong(at);
            case REF -> Integer.toUnsignedLong(model.readRef(at));
        };
    }

    /** Sets a primitive member, and its shadow, to as many of these bits as it has room for. */
    void put(int index, long bits) {
        values[index] = switch (kind(index)) {
            case BOOLEAN -> bits & 1;
            case BYTE -> bits & 0xFF;
            case SHORT, CHAR -> bits & 0xFFFF;
            case INT, FLOAT -> bits & 0xFFFF_FFFFL;
            case LONG, DOUBLE, REF -> bits;
        };
        members.put(ref, index, values[index]);
    }

    /** How the last audit reached it; of a long path, only the end. */
    String path() {
        StringBuilder path = new StringBuilder(toString());
        ShadowObject object = this;
        for (int steps = 0; object.reachedFrom instanceof ShadowObject holder; steps++, object = holder) {
            if (steps <= 8) {
                path.insert(0, steps < 8 ? holder + holder.members.name(object.reachedAt) + " -> " : "... -> ");
            }
        }
        return object.reachedFrom + " -> " + path;
    }
}
