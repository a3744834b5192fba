package dev.heaplab.heap;

import dev.heaplab.layout.PlacedField;
import dev.heaplab.layout.Shape;
import dev.heaplab.plugin.Names;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A type of objects with named fields; see {@link Heap#defineType}. Any running mutator may use it. */
public record ObjectType(
        Accessor accessor,
        String name,
        int pointer,
        @Nullable ObjectType parent,
        Shape shape,
        int sizeBytes) implements Type {

    /**
     * Creates an object whose fields are zero, for the caller to initialise. This is a safepoint.
     *
     * @throws OutOfHeapException if not even a full collection makes room
     */
    public int allocate(Mutator mutator) {
        return accessor.publish(mutator, accessor.create(mutator, sizeBytes, pointer), pointer);
    }

    /** Allocates from the mutator's buffer, which is no safepoint. Returns null if only {@link #allocate} can do it. */
    public int tryAllocate(Mutator mutator) {
        long address = accessor.tryCreate(mutator, sizeBytes, pointer);
        return address == 0 ? Heap.NULL : accessor.publish(mutator, address, pointer);
    }

    /** The field of this name; the type's own hides an inherited one. */
    public Field field(String fieldName) {
        List<Field> fields = fields();
        return fields.reversed().stream()
                .filter(field -> field.name().equals(fieldName))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "field of " + name,
                        fieldName,
                        fields.stream().map(Field::name).toList()));
    }

    /** All fields, the inherited ones first. */
    public List<Field> fields() {
        return parent == null
                ? declaredFields()
                : Stream.concat(parent.fields().stream(), declaredFields().stream())
                        .toList();
    }

    /** The type's own fields, in the order of declaration. */
    public List<Field> declaredFields() {
        List<PlacedField> placed = shape.fields();
        return placed.stream()
                .skip(parent == null ? 0 : parent.shape.fields().size())
                .map(field -> new Field(accessor, this, field.name(), field.kind(), field.offset()))
                .toList();
    }

    /** Whether this is {@code other} or descends from it. */
    public boolean isSubtypeOf(ObjectType other) {
        return equals(other) || (parent != null && parent.isSubtypeOf(other));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ObjectType type && pointer == type.pointer && accessor.equals(type.accessor);
    }

    @Override
    public int hashCode() {
        return pointer;
    }

    @Override
    public String toString() {
        return name;
    }
}
