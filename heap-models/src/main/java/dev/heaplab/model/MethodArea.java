package dev.heaplab.model;

import dev.heaplab.layout.FieldSpec;
import dev.heaplab.layout.Kind;
import dev.heaplab.layout.Layout;
import dev.heaplab.layout.PlacedField;
import dev.heaplab.layout.Shape;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The type data of one heap, at the bottom of its memory. A type pointer is the address of a type's {@link Descriptor},
 * divided by 8. Types can be added while threads run.
 */
public final class MethodArea {
    /** The method area ends, and a heap's objects begin, here. */
    public static final long END = 8L << 20;

    private static final int FIRST_POINTER = (int) PageSource.PAGE_BYTES / Long.BYTES;
    private static final int SCRATCH_TYPES = 8;
    private static final int MAX_TYPES = (int) END / Long.BYTES - FIRST_POINTER - SCRATCH_TYPES;

    private final Memory memory;
    private volatile int[][] farOffsets = new int[16][];
    private volatile int count;

    public MethodArea(Memory memory) {
        this.memory = memory;
    }

    /** Adds a type of instances, and returns its type pointer. */
    public int addInstanceType(Shape shape) {
        if (shape.sizeBytes() > Descriptor.MAX_INSTANCE_BYTES) {
            throw new IllegalArgumentException("an instance has at most %d bytes, not %d"
                    .formatted(Descriptor.MAX_INSTANCE_BYTES, shape.sizeBytes()));
        }
        int[] refOffsets = refOffsets(shape);
        return add(
                Descriptor.ofInstance(shape.sizeBytes(), refOffsets),
                Arrays.stream(refOffsets)
                        .filter(offset -> offset >= Descriptor.NEAR_BYTES)
                        .toArray());
    }

    /** Adds a type of arrays, and returns its type pointer. */
    public int addArrayType(Layout layout, Kind element) {
        return add(arrayDescriptor(layout, element), new int[0]);
    }

    /** Sets one of 8 types that only the objects of a collector's rehearsal have. Its fields must all be near. */
    public int scratchInstanceType(int index, Layout layout, Kind... fields) {
        List<FieldSpec> declared = IntStream.range(0, fields.length)
                .mapToObj(field -> fields[field].field(Integer.toString(field)))
                .toList();
        Shape shape = layout.extend(layout.emptyShape(), declared);
        return setScratchType(index, Descriptor.ofInstance(shape.sizeBytes(), refOffsets(shape)));
    }

    public int scratchArrayType(int index, Layout layout, Kind element) {
        return setScratchType(index, arrayDescriptor(layout, element));
    }

    public boolean contains(int typePointer) {
        return Integer.compareUnsigned(typePointer - FIRST_POINTER, count) < 0;
    }

    int[] farOffsets(int typePointer) {
        return farOffsets[typePointer - FIRST_POINTER];
    }

    private static int[] refOffsets(Shape shape) {
        return shape.fields().stream()
                .filter(field -> field.kind() == Kind.REF)
                .mapToInt(PlacedField::offset)
                .sorted()
                .toArray();
    }

    private static long arrayDescriptor(Layout layout, Kind element) {
        return Descriptor.ofArray(layout.arrayBase(element), layout.widthBytes(element), element == Kind.REF);
    }

    private int setScratchType(int index, long descriptor) {
        int pointer = FIRST_POINTER + MAX_TYPES + Objects.checkIndex(index, SCRATCH_TYPES);
        memory.putLong(ObjectModel.expand(pointer), descriptor);
        return pointer;
    }

    private synchronized int add(long descriptor, int[] far) {
        memory.requireOpen();
        int index = count;
        if (index == MAX_TYPES) {
            throw new IllegalStateException("a heap has at most " + MAX_TYPES + " types");
        }
        int[][] table = index < farOffsets.length ? farOffsets : Arrays.copyOf(farOffsets, 2 * index);
        table[index] = far;
        memory.putLong((long) (FIRST_POINTER + index) * Long.BYTES, descriptor);
        farOffsets = table;
        count = index + 1;
        return FIRST_POINTER + index;
    }
}
