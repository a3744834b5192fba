package dev.heaplab.tools;

import static dev.heaplab.tools.HprofOutput.ID_BYTES;
import static dev.heaplab.tools.HprofOutput.NO_TRACE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.heap.Type;
import dev.heaplab.layout.Kind;
import dev.heaplab.model.ObjectModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a heap's types as HPROF classes, with those that readers expect of every JVM. */
final class HprofClasses {
    /** The NetBeans library, and so VisualVM, cannot open a dump without an instance. Such a heap gets one of this class. */
    static final long PLACEHOLDER_CLASS_ID = ID_BYTES;

    static final long PLACEHOLDER_ID = 2L * ID_BYTES;

    private static final int UTF8 = 0x01;
    private static final int LOAD_CLASS = 0x02;
    private static final int CLASS_DUMP = 0x20;
    private static final int CLASS_DUMP_BYTES = 1 + 7 * ID_BYTES + 2 * Integer.BYTES + 3 * Short.BYTES;
    private static final int MAX_FIELDS = 0xFFFF;
    private static final String OBJECT = "java/lang/Object";

    private final HprofOutput out;
    private final List<Entry> classes = new ArrayList<>();
    private final Map<String, Long> nameIds = new HashMap<>();
    /** Ids for the classes that a heap lacks. They lie below all type data. */
    private long nextSpareId = PLACEHOLDER_ID + ID_BYTES;

    /** A parent of 0 stands for {@code Object}. */
    private record Entry(long id, String name, long parentId, int valueBytes, List<Field> declared) {}

    HprofClasses(HprofOutput out) {
        this.out = out;
    }

    static long id(Type type) {
        return ObjectModel.expand(type.pointer());
    }

    /** The size of an instance's values in the dump. */
    static int valueBytes(ObjectType type) {
        return type.fields().stream()
                .mapToInt(field -> HprofKind.of(field.kind()).widthBytes())
                .sum();
    }

    void write(List<Type> types) {
        classes.add(new Entry(PLACEHOLDER_CLASS_ID, "dev/heaplab/Placeholder", 0, 0, List.of()));
        types.forEach(this::add);
        long objectId = require(OBJECT);
        require("java/lang/Class");
        for (Kind kind : Kind.values()) {
            require("[" + HprofKind.of(kind).descriptor());
        }
        int serial = 0;
        for (Entry entry : classes) {
            entry.declared().forEach(field -> nameId(field.name()));
            long nameId = nameId(entry.name());
            out.record(LOAD_CLASS, 2 * (Integer.BYTES + ID_BYTES));
            out.u4(++serial).u8(entry.id()).u4(NO_TRACE).u8(nameId);
        }
        for (Entry entry : classes) {
            writeClass(entry, entry.parentId() != 0 || entry.id() == objectId ? entry.parentId() : objectId);
        }
    }

    /** An array of primitives has no class in HPROF but that of its kind. */
    private void add(Type type) {
        if (type instanceof ObjectType object) {
            ObjectType parent = object.parent();
            String name = type.name().replace('.', '/');
            classes.add(new Entry(
                    id(type), name, parent == null ? 0 : id(parent), valueBytes(object), object.declaredFields()));
        } else if (type instanceof ArrayType array && array.element() == Kind.REF) {
            String element = type.name().replaceFirst("\\[]$", "");
            classes.add(new Entry(id(type), "[" + referenceDescriptor(element), 0, 0, List.of()));
        }
    }

    /** The id of the class of this name, which is added unless the heap has one. Object must have no parent. */
    private long require(String name) {
        for (Entry entry : classes) {
            if (entry.name().equals(name) && (entry.parentId() == 0 || !name.equals(OBJECT))) {
                return entry.id();
            }
        }
        classes.add(new Entry(nextSpareId, name, 0, 0, List.of()));
        nextSpareId += ID_BYTES;
        return classes.getLast().id();
    }

    private static String referenceDescriptor(String name) {
        if (!name.endsWith("[]")) {
            return "L" + name.replace('.', '/') + ";";
        }
        String element = name.substring(0, name.length() - 2);
        for (Kind kind : Kind.values()) {
            if (kind != Kind.REF && kind.toString().equals(element)) {
                return "[" + HprofKind.of(kind).descriptor();
            }
        }
        return "[" + referenceDescriptor(element);
    }

    private long nameId(String name) {
        Long known = nameIds.get(name);
        if (known != null) {
            return known;
        }
        long id = nameIds.size() + 1L;
        byte[] text = name.getBytes(UTF_8);
        out.record(UTF8, ID_BYTES + text.length).u8(id).bytes(text);
        nameIds.put(name, id);
        return id;
    }

    private void writeClass(Entry entry, long parentId) {
        List<Field> fields = entry.declared();
        if (fields.size() > MAX_FIELDS) {
            throw new IllegalArgumentException("HPROF holds %d fields of a class, and %s declares %d"
                    .formatted(MAX_FIELDS, entry.name(), fields.size()));
        }
        out.subRecord(CLASS_DUMP, CLASS_DUMP_BYTES + fields.size() * (ID_BYTES + 1L));
        out.u8(entry.id()).u4(NO_TRACE).u8(parentId);
        // No loader, signers or protection domain, and two reserved ids.
        out.u8(0).u8(0).u8(0).u8(0).u8(0);
        // No constants and no static fields.
        out.u4(entry.valueBytes()).u2(0).u2(0).u2(fields.size());
        for (Field field : fields) {
            out.u8(nameId(field.name())).u1(HprofKind.of(field.kind()).tag());
        }
    }
}
