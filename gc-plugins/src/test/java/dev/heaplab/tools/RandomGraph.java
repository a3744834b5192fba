package dev.heaplab.tools;

import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.GlobalRoot;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.heap.Type;
import dev.heaplab.layout.FieldSpec;
import dev.heaplab.layout.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Random types and objects in a heap, with garbage among them, and their shadows in plain Java. */
final class RandomGraph {
    private static final int OBJECTS = 300;
    private static final List<Kind> KINDS = List.of(Kind.values());

    /** The name of each root's kind, as the NetBeans library spells it. */
    final Map<Shadow, String> roots = new HashMap<>();

    private final Heap heap;
    private final Random random;
    private final List<Type> types = new ArrayList<>();
    private final List<Shadow> shadows = new ArrayList<>();

    /** An object. Its values go by {@code Class.field} or by index, and are boxes, shadows or null. */
    static final class Shadow {
        final Type type;
        final Map<String, Object> values = new HashMap<>();
        long address;

        Shadow(Type type) {
            this.type = type;
        }
    }

    RandomGraph(Heap heap, Mutator mutator, long seed) {
        this.heap = heap;
        this.random = new Random(seed);
        defineTypes();
        long kept = heap.pushFrame(mutator, 3);
        long all = heap.pushFrame(mutator, OBJECTS);
        for (int index = 0; index < OBJECTS; index++) {
            Type type = types.get(random.nextInt(types.size()));
            shadows.add(new Shadow(type));
            int ref = switch (type) {
                case ObjectType object -> object.allocate(mutator);
                case ArrayType array -> array.allocate(mutator, random.nextInt(12));
            };
            heap.setSlot(all, index, ref);
        }
        for (int index = 0; index < OBJECTS; index++) {
            fill(shadows.get(index), heap.getSlot(all, index), all);
        }
        heap.collect(mutator);
        for (int index = 0; index < OBJECTS; index++) {
            shadows.get(index).address = heap.addressOf(heap.getSlot(all, index));
        }
        for (int index = 0; index < 3; index++) {
            heap.setSlot(kept, index, heap.getSlot(all, index));
            roots.put(shadows.get(index), "Java frame");
            GlobalRoot global = heap.newRoot("global");
            global.set(heap.getSlot(all, 3 + index));
            roots.put(shadows.get(3 + index), "JNI global");
            heap.locks().lock(mutator, heap.getSlot(all, 6 + index));
            roots.put(shadows.get(6 + index), "monitor used");
        }
        heap.popFrame(mutator, all);
    }

    Set<Shadow> reachable() {
        Set<Shadow> found = new LinkedHashSet<>(roots.keySet());
        Queue<Shadow> queue = new ArrayDeque<>(found);
        while (!queue.isEmpty()) {
            for (Object value : queue.remove().values.values()) {
                if (value instanceof Shadow target && found.add(target)) {
                    queue.add(target);
                }
            }
        }
        return found;
    }

    /** Subclasses reuse their parents' field names. */
    private void defineTypes() {
        ObjectType parent = null;
        for (int number = 0; number < 12; number++) {
            List<FieldSpec> fields = IntStream.range(0, random.nextInt(7))
                    .mapToObj(index -> randomKind().field("f" + index))
                    .toList();
            parent = heap.defineType("org.example.Größe$" + number, random.nextInt(3) == 0 ? null : parent, fields);
            types.add(parent);
        }
        KINDS.stream().map(heap::arrayType).forEach(types::add);
        types.add(heap.defineArrayType("org.example.Größe$1[]", Kind.REF));
        types.add(heap.defineArrayType("int[][]", Kind.REF));
    }

    private Kind randomKind() {
        return random.nextInt(3) == 0 ? Kind.REF : KINDS.get(random.nextInt(KINDS.size()));
    }

    private void fill(Shadow shadow, int ref, long all) {
        long address = heap.addressOf(ref);
        switch (shadow.type) {
            case ObjectType object -> {
                for (Field field : object.fields()) {
                    shadow.values.put(field.toString(), store(field.kind(), address + field.offset(), all));
                }
            }
            case ArrayType array -> {
                for (int index = 0; index < array.length(ref); index++) {
                    long element = address + array.baseOffset() + (long) index * array.elementBytes();
                    shadow.values.put(Integer.toString(index), store(array.element(), element, all));
                }
            }
        }
    }

    /** Passes no barrier, which the full collection that follows does not need. */
    private Object store(Kind kind, long address, long all) {
        if (kind == Kind.REF) {
            int target = random.nextInt(-OBJECTS / 8, OBJECTS);
            heap.model().writeRef(address, target < 0 ? Heap.NULL : heap.getSlot(all, target));
            return target < 0 ? null : shadows.get(target);
        }
        long bits = kind == Kind.BOOLEAN ? random.nextInt(2) : random.nextLong();
        var memory = heap.model().memory();
        switch (heap.model().layout().widthBytes(kind)) {
            case 1 -> memory.putByte(address, (byte) bits);
            case 2 -> memory.putShort(address, (short) bits);
            case 4 -> memory.putInt(address, (int) bits);
            default -> memory.putLong(address, bits);
        }
        return box(kind, bits);
    }

    static Object box(Kind kind, long bits) {
        return switch (kind) {
            case BOOLEAN -> bits != 0;
            case BYTE -> (byte) bits;
            case SHORT -> (short) bits;
            case CHAR -> (char) bits;
            case INT -> (int) bits;
            case FLOAT -> Float.intBitsToFloat((int) bits);
            case DOUBLE -> Double.longBitsToDouble(bits);
            default -> bits;
        };
    }
}
