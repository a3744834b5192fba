package dev.heaplab.layout;

import dev.heaplab.memory.Alignment;
import java.util.List;

/**
 * The instance fields of a type, placed.
 *
 * @param fields inherited fields first, then the type's own in the order of declaration
 * @param endOffset the first byte past the header and all fields
 */
public record Shape(List<PlacedField> fields, int endOffset) {
    public Shape {
        fields = List.copyOf(fields);
    }

    /** The size of an instance, with padding. */
    public int sizeBytes() {
        return (int) Alignment.up(endOffset, Layout.OBJECT_ALIGNMENT);
    }
}
