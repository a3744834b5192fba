package dev.heaplab.layout;

import java.util.List;

/** What a type adds to its parent. */
public record Declaration(String name, List<FieldSpec> fields, Contention contention) {
    /** Padding against false sharing that is asked of the whole type, as by HotSpot's {@code @Contended}. */
    public enum Contention {
        NONE,
        /** A static field is contended. Since JDK 15 that keeps a subtype's fields at a distance. */
        STATIC_FIELD,
        /** The type's own fields are padded, together, on both sides. */
        TYPE
    }

    public Declaration {
        fields = List.copyOf(fields);
    }

    public Declaration(String name, List<FieldSpec> fields) {
        this(name, fields, Contention.NONE);
    }

    boolean isPadded() {
        return contention == Contention.TYPE;
    }
}
