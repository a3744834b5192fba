package dev.heaplab.layout;

import java.util.Locale;

/** What a field or an array element holds. */
public enum Kind {
    BOOLEAN(1),
    BYTE(1),
    SHORT(2),
    CHAR(2),
    INT(4),
    FLOAT(4),
    LONG(8),
    DOUBLE(8),
    /** A reference, whose width is the layout's. */
    REF(0);

    final int primitiveBytes;

    Kind(int primitiveBytes) {
        this.primitiveBytes = primitiveBytes;
    }

    /** Declares a field of this kind. */
    public FieldSpec field(String name) {
        return new FieldSpec(name, this);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
