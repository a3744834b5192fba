package dev.heaplab.layout;

import dev.heaplab.memory.Alignment;
import java.util.Comparator;
import java.util.List;

/**
 * The instance fields of a type, placed. Immutable.
 *
 * @param fields inherited fields first, then the type's own in the order of declaration
 * @param endOffset the first byte past the header, all fields and any padding against false sharing
 * @param contended whether the type or an ancestor asked for such padding
 * @param endsWithReferenceClass whether the last fields are those of {@code java.lang.ref.Reference}
 */
public record Shape(List<PlacedField> fields, int endOffset, boolean contended, boolean endsWithReferenceClass) {
    public Shape {
        fields = List.copyOf(fields);
    }

    public Shape(List<PlacedField> fields, int endOffset) {
        this(fields, endOffset, false, false);
    }

    /** The size of an instance, with padding. */
    public int sizeBytes() {
        return (int) Alignment.up(endOffset, Layout.OBJECT_ALIGNMENT);
    }

    /** The fields in the order in which they lie. */
    public List<PlacedField> fieldsByOffset() {
        return fields.stream()
                .sorted(Comparator.comparingInt(PlacedField::offset))
                .toList();
    }
}
