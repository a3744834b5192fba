package dev.heaplab.guest.ir;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.emit.Emitter;
import dev.heaplab.guest.emit.Signatures;
import dev.heaplab.heap.Heap;
import java.lang.constant.ConstantDesc;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An operand: a variable, or a constant. Values are equal only if they are the same. */
public final class Value {
    /** The sort of an object of the host. */
    public static final char HOST = Signatures.HOST;

    /** The result of an op that has none. */
    public static final Value NONE = new Value('V', -1, null);

    public static final Value NULL = new Value(Descriptors.REFERENCE, -1, Heap.NULL);

    public final char sort;

    /** A variable's place in its graph's list. */
    public final int id;

    private final @Nullable Object constant;
    private boolean isShared;

    Value(char sort, int id, @Nullable Object constant) {
        this.sort = sort;
        this.id = id;
        this.constant = constant;
    }

    /** A number, or else an object of the host. */
    public static Value of(Object constant) {
        char wide = constant instanceof Long ? 'J' : constant instanceof Double ? 'D' : HOST;
        return new Value(constant instanceof Integer ? 'I' : constant instanceof Float ? 'F' : wide, -1, constant);
    }

    public static Value zero(char sort) {
        return switch (sort) {
            case 'J' -> of(0L);
            case 'F' -> of(0f);
            case 'D' -> of(0d);
            case 'I' -> of(0);
            default -> NULL;
        };
    }

    public boolean isVariable() {
        return id >= 0;
    }

    /** Whether this is the constant null or a constant {@code int}. */
    public boolean isKnown() {
        return constant instanceof Integer;
    }

    /** The number of a value that {@linkplain #isKnown is known}. */
    public int known() {
        return (Integer) Objects.requireNonNull(constant);
    }

    /** Whether some op so far does more with this variable than reach its fields. */
    public boolean isShared() {
        return isShared;
    }

    void share() {
        if (isVariable()) {
            isShared = true;
        }
    }

    /** Whether a collection may change this value. */
    boolean isMovable() {
        return id >= 0 && sort == Descriptors.REFERENCE;
    }

    void writeConstant(Emitter out) {
        if (sort == HOST) {
            out.constant(Objects.requireNonNull(constant));
        } else {
            out.code.loadConstant((ConstantDesc) Objects.requireNonNull(constant));
        }
    }
}
