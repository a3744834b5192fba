package dev.heaplab.guest.jdk;

/** Names a field's holder and name, which are enough to find its offset. */
@Replaces("java.lang.reflect.Field")
@SuppressWarnings({"NullAway", "unused"})
final class FieldPatch {
    Class<?> clazz;
    String name;
}
