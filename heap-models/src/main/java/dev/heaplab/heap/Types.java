package dev.heaplab.heap;

import dev.heaplab.layout.Declaration;
import dev.heaplab.layout.FieldSpec;
import dev.heaplab.layout.Kind;
import dev.heaplab.layout.Layout;
import dev.heaplab.layout.Shape;
import dev.heaplab.model.ObjectModel;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The types of one heap, by type pointer. It has no API of its own. Thread-safe. */
public final class Types {
    private final Map<Integer, Type> byPointer = new ConcurrentHashMap<>();
    private final Map<Kind, ArrayType> usualArrays = new ConcurrentHashMap<>();

    Types() {}

    ObjectType defineObjectType(Accessor accessor, String name, @Nullable ObjectType parent, List<FieldSpec> fields) {
        if (parent != null && !parent.accessor().equals(accessor)) {
            throw new IllegalArgumentException("the parent " + parent + " of " + name + " belongs to another heap");
        }
        Set<String> names = new HashSet<>();
        for (FieldSpec field : fields) {
            if (!names.add(field.name())) {
                throw new IllegalArgumentException(name + " declares the field " + field.name() + " twice");
            }
        }
        Layout layout = accessor.model().layout();
        Shape shape =
                layout.extend(parent == null ? layout.emptyShape() : parent.shape(), new Declaration(name, fields));
        int pointer = accessor.model().methodArea().addInstanceType(shape);
        return register(new ObjectType(accessor, name, pointer, parent, shape, shape.sizeBytes()));
    }

    ArrayType arrayType(Accessor accessor, Kind element) {
        String name = (element == Kind.REF ? "java.lang.Object" : element.toString()) + "[]";
        return usualArrays.computeIfAbsent(element, _ -> defineArrayType(accessor, name, element));
    }

    ArrayType defineArrayType(Accessor accessor, String name, Kind element) {
        ObjectModel model = accessor.model();
        int pointer = model.methodArea().addArrayType(model.layout(), element);
        return register(
                new ArrayType(accessor, name, pointer, element, model.memory().getLong(ObjectModel.expand(pointer))));
    }

    Type get(int pointer, long objectAddress) {
        Type type = byPointer.get(pointer);
        if (type == null) {
            throw new BrokenHeapException("no object at 0x%x: %s".formatted(objectAddress, Poison.HINT));
        }
        return type;
    }

    /** In the order of definition. */
    List<Type> all() {
        return byPointer.values().stream()
                .sorted(Comparator.comparingInt(Type::pointer))
                .toList();
    }

    private <T extends Type> T register(T type) {
        byPointer.put(type.pointer(), type);
        return type;
    }
}
