package dev.heaplab.layout;

/**
 * Places the fields that a type adds to its parent's. The result lists the parent's fields unchanged and then the
 * declared ones in their order, each past the header, aligned to its own width and overlapping no other. {@link
 * Layout#extend} refuses any other result. Several threads may call a packer at once.
 */
@FunctionalInterface
public interface FieldPacker {
    Shape pack(Layout layout, Shape parent, Declaration type);
}
