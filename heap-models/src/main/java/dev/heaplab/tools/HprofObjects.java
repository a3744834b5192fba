package dev.heaplab.tools;

import static dev.heaplab.tools.HprofOutput.ID_BYTES;
import static dev.heaplab.tools.HprofOutput.NO_TRACE;

import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.HeapWalk;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.heap.Root;
import dev.heaplab.heap.Type;
import dev.heaplab.layout.Kind;
import dev.heaplab.memory.Memory;
import dev.heaplab.model.ObjectModel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** Writes the classes, roots and objects of a stopped heap. An object's id is its address. */
final class HprofObjects {
    private static final int ROOT_JNI_GLOBAL = 0x01;
    private static final int ROOT_JAVA_FRAME = 0x03;
    private static final int ROOT_MONITOR_USED = 0x07;
    private static final int INSTANCE_DUMP = 0x21;
    private static final int OBJECT_ARRAY_DUMP = 0x22;
    private static final int PRIMITIVE_ARRAY_DUMP = 0x23;
    private static final int NO_FRAME = -1;
    /** The tag, the object's id, the stack trace and a count. */
    private static final int OBJECT_HEADER_BYTES = 1 + ID_BYTES + 2 * Integer.BYTES;

    private final HeapWalk heap;
    private final ObjectModel model;
    private final Memory memory;
    private final HprofOutput out;
    private final long maxRecordBytes;
    private long truncatedArrays;
    private boolean hasInstance;

    HprofObjects(HeapWalk heap, HprofOutput out, long maxRecordBytes) {
        this.heap = heap;
        this.model = heap.model();
        this.memory = model.memory();
        this.out = out;
        this.maxRecordBytes = maxRecordBytes;
    }

    /** Returns how many arrays were too long for a record. */
    long write() {
        List<Type> types = heap.types();
        new HprofClasses(out).write(types);
        heap.roots().forEach(this::writeRoot);
        LongConsumer[] writers =
                new LongConsumer[types.isEmpty() ? 0 : types.getLast().pointer() + 1];
        for (Type type : types) {
            writers[type.pointer()] = switch (type) {
                case ObjectType object -> instanceWriter(object);
                case ArrayType array -> arrayWriter(array);
            };
        }
        heap.forEachObject(ref -> {
            long address = model.addressOf(ref);
            writers[model.typePointer(address, model.mark(address))].accept(address);
        });
        if (!hasInstance) {
            beginInstance(HprofClasses.PLACEHOLDER_ID, HprofClasses.PLACEHOLDER_CLASS_ID, 0);
        }
        return truncatedArrays;
    }

    private void writeRoot(Root root) {
        long id = model.addressOf(root.ref());
        switch (root.source()) {
            case FRAME ->
                out.subRecord(ROOT_JAVA_FRAME, 1 + ID_BYTES + 2 * Integer.BYTES)
                        .u8(id)
                        .u4(root.mutatorId())
                        .u4(NO_FRAME);
            case LOCK -> out.subRecord(ROOT_MONITOR_USED, 1 + ID_BYTES).u8(id);
            case GLOBAL ->
                out.subRecord(ROOT_JNI_GLOBAL, 1 + 2 * ID_BYTES).u8(id).u8(0);
            case REFERENCE -> {
                // HPROF has only strong roots. What is merely weakly reachable is dumped without one.
            }
        }
    }

    /** HPROF lists a class's own fields before its parent's. */
    private LongConsumer instanceWriter(ObjectType type) {
        List<Field> fields = new ArrayList<>();
        for (ObjectType level = type; level != null; level = level.parent()) {
            fields.addAll(level.declaredFields());
        }
        Field[] ordered = fields.toArray(Field[]::new);
        int valueBytes = HprofClasses.valueBytes(type);
        return address -> {
            beginInstance(address, HprofClasses.id(type), valueBytes);
            for (Field field : ordered) {
                writeValue(field.kind(), address + field.offset());
            }
        };
    }

    private void beginInstance(long id, long classId, int valueBytes) {
        hasInstance = true;
        out.subRecord(INSTANCE_DUMP, OBJECT_HEADER_BYTES + ID_BYTES + valueBytes);
        out.u8(id).u4(NO_TRACE).u8(classId).u4(valueBytes);
    }

    private LongConsumer arrayWriter(ArrayType type) {
        HprofKind kind = HprofKind.of(type.element());
        return type.element() == Kind.REF
                ? address -> {
                    int length = beginArray(OBJECT_ARRAY_DUMP, address, ID_BYTES, kind);
                    out.u8(HprofClasses.id(type));
                    for (long index = 0; index < length; index++) {
                        out.u8(model.target(address + type.baseOffset() + index * type.elementBytes()));
                    }
                }
                : address -> {
                    long length = beginArray(PRIMITIVE_ARRAY_DUMP, address, 1, kind);
                    out.u1(kind.tag());
                    out.elements(memory, address + type.baseOffset(), length * kind.widthBytes(), kind.widthBytes());
                };
    }

    /** Returns how many elements to write, after the {@code typeBytes} that say what they are. */
    private int beginArray(int tag, long address, int typeBytes, HprofKind kind) {
        int headerBytes = OBJECT_HEADER_BYTES + typeBytes;
        int length = model.arrayLength(address);
        if (headerBytes + (long) length * kind.widthBytes() > maxRecordBytes) {
            length = (int) ((maxRecordBytes - headerBytes) / kind.widthBytes());
            truncatedArrays++;
        }
        out.subRecord(tag, headerBytes + (long) length * kind.widthBytes());
        out.u8(address).u4(NO_TRACE).u4(length);
        return length;
    }

    private void writeValue(Kind kind, long address) {
        switch (kind) {
            case REF -> out.u8(model.target(address));
            case BOOLEAN, BYTE -> out.u1(memory.getByte(address));
            case SHORT, CHAR -> out.u2(memory.getShort(address));
            case INT, FLOAT -> out.u4(memory.getInt(address));
            case LONG, DOUBLE -> out.u8(memory.getLong(address));
        }
    }
}
