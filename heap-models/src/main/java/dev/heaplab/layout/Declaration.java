package dev.heaplab.layout;

import java.util.List;

/**
 * What a type adds to its parent.
 *
 * @param contended whether the type's own fields are padded, together, against false sharing
 */
public record Declaration(String name, List<FieldSpec> fields, boolean contended) {
    public Declaration {
        fields = List.copyOf(fields);
    }

    public Declaration(String name, List<FieldSpec> fields) {
        this(name, fields, false);
    }
}
