package dev.heaplab.guest.jdk;

import java.util.Map;

/** Describes a field, which is enough to find its offset. */
@Replaces("java.lang.reflect.Field")
@SuppressWarnings({"unused", "DoNotCallSuggester"})
final class FieldPatch {
    Class<?> clazz;
    String name;
    Class<?> type;
    int modifiers;

    @Added
    FieldPatch(Class<?> holder, String name, Class<?> type, int modifiers) {
        this.clazz = holder;
        this.name = name.intern();
        this.type = type;
        this.modifiers = modifiers;
    }

    java.lang.reflect.Type getGenericType() {
        throw Vm.unsupported("java.lang.reflect.Field.getGenericType");
    }

    Map<?, ?> declaredAnnotations() {
        throw Vm.unsupported("the annotations of a java.lang.reflect.Field");
    }
}
