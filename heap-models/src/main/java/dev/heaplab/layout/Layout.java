package dev.heaplab.layout;

import dev.heaplab.memory.Alignment;
import java.util.List;

/**
 * The format of objects: a mark word, a type pointer, an array's length, the instance data, and padding. Immutable.
 *
 * @param typePointerBytes 4 or 8; or 0 where the type is in the mark word
 * @param refBytes 4 for a compressed reference, or 8
 * @param wordAlignedElements whether elements start at a multiple of 8, and not just of their own width
 */
public record Layout(
        MarkWord mark, int typePointerBytes, int refBytes, boolean wordAlignedElements, FieldPacker packer) {
    public static final int OBJECT_ALIGNMENT = 8;
    public static final int MARK_BYTES = 8;

    public Layout {
        if (!List.of(0, 4, 8).contains(typePointerBytes) || !List.of(4, 8).contains(refBytes)) {
            throw new IllegalArgumentException(
                    "a type pointer has 0, 4 or 8 bytes and a reference 4 or 8, not %d and %d"
                            .formatted(typePointerBytes, refBytes));
        }
    }

    /** The header of an instance. An array's length follows it. */
    public int headerBytes() {
        return MARK_BYTES + typePointerBytes;
    }

    public int widthBytes(Kind kind) {
        return kind == Kind.REF ? refBytes : kind.primitiveBytes;
    }

    /** The offset of an array's first element. */
    public int arrayBase(Kind element) {
        return (int) Alignment.up(headerBytes() + Integer.BYTES, wordAlignedElements ? 8 : widthBytes(element));
    }

    /** The shape of a type with no parent and no fields. */
    public Shape emptyShape() {
        return new Shape(List.of(), headerBytes());
    }

    /** The shape of a type that adds {@code declared} to its parent's fields. */
    public Shape extend(Shape parent, List<FieldSpec> declared) {
        return extend(parent, new Declaration("a type", declared));
    }

    /**
     * The shape of a type with this parent.
     *
     * @throws dev.heaplab.plugin.ConfigurationException if the packer breaks a rule of {@link FieldPacker}
     */
    public Shape extend(Shape parent, Declaration type) {
        return new ShapeCheck(this, parent, type).checked(packer.pack(this, parent, type));
    }
}
