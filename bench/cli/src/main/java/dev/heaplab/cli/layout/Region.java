package dev.heaplab.cli.layout;

/**
 * Adjacent bytes of an object that serve one purpose.
 *
 * @param type of a field or an element; otherwise empty
 * @param owner the class that a field belongs to; otherwise empty
 */
record Region(Role role, String name, long offset, long sizeBytes, String type, String owner) {
    static final String ARRAY_LENGTH = "array length";

    enum Role {
        HEADER,
        FIELD,
        INJECTED_FIELD,
        ELEMENTS,
        GAP,
        PADDING
    }

    Region(Role role, String name, long offset, long sizeBytes) {
        this(role, name, offset, sizeBytes, "", "");
    }

    long end() {
        return offset + sizeBytes;
    }
}
