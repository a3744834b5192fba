package dev.heaplab.layout;

import dev.heaplab.plugin.ConfigurationException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds a packer's result to the rules of {@link FieldPacker}: breaking one would corrupt objects much later. */
record ShapeCheck(Layout layout, Shape parent, Declaration type) {
    private static final int MAX_END_OFFSET = Integer.MAX_VALUE - Layout.OBJECT_ALIGNMENT;

    Shape checked(@Nullable Shape shape) {
        if (shape == null) {
            throw fault("it returned no shape");
        }
        requireSameFields(shape.fields());
        requireSoundOffsets(shape);
        return shape;
    }

    private void requireSameFields(List<PlacedField> placed) {
        int inherited = parent.fields().size();
        int expected = inherited + type.fields().size();
        for (int index = 0; index < expected; index++) {
            PlacedField found = index < placed.size() ? placed.get(index) : null;
            if (index < inherited) {
                PlacedField field = parent.fields().get(index);
                if (!field.equals(found)) {
                    throw fault("the inherited field " + describe(field) + " is lost, moved or out of order");
                }
            } else {
                FieldSpec field = type.fields().get(index - inherited);
                if (found == null || !field.name().equals(found.name()) || field.kind() != found.kind()) {
                    throw fault("the field %s %s is lost or out of the order of declaration"
                            .formatted(field.kind(), field.name()));
                }
            }
        }
        if (placed.size() > expected) {
            throw fault(describe(placed.get(expected)) + " is one field more than was declared");
        }
    }

    private void requireSoundOffsets(Shape shape) {
        long end = layout.headerBytes();
        PlacedField previous = null;
        for (PlacedField field : shape.fieldsByOffset()) {
            int width = layout.widthBytes(field.kind());
            if (field.offset() < end) {
                throw fault(describe(field) + " overlaps " + describeOrHeader(previous));
            }
            if (field.offset() % width != 0) {
                throw fault(describe(field) + " is not aligned to its " + width + " bytes");
            }
            end = (long) field.offset() + width;
            previous = field;
        }
        if (shape.endOffset() < end) {
            throw fault("the end offset " + shape.endOffset() + " cuts off " + describeOrHeader(previous));
        }
        if (shape.endOffset() > MAX_END_OFFSET) {
            throw fault("the end offset " + shape.endOffset() + " is past " + MAX_END_OFFSET);
        }
    }

    private String describeOrHeader(@Nullable PlacedField field) {
        return field == null ? "the " + layout.headerBytes() + "-byte header" : describe(field);
    }

    private static String describe(PlacedField field) {
        return field.kind() + " " + field.name() + " at offset " + field.offset();
    }

    private ConfigurationException fault(String what) {
        return new ConfigurationException("The field packer %s is faulty: in %s, %s."
                .formatted(layout.packer().getClass().getName(), type.name(), what));
    }
}
