package dev.heaplab.layout;

import java.util.List;

/** Places the fields that a type adds to its parent's. Each must be aligned to its own width. */
@FunctionalInterface
public interface FieldPacker {
    Shape pack(Layout layout, Shape parent, List<FieldSpec> declared);
}
