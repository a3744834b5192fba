package dev.heaplab.tools;

import dev.heaplab.layout.Kind;

/** How HPROF spells a kind of value. A reference is an id, however narrow it is in the heap. */
record HprofKind(int tag, int widthBytes, String descriptor) {
    static HprofKind of(Kind kind) {
        return switch (kind) {
            case REF -> new HprofKind(2, HprofOutput.ID_BYTES, "Ljava/lang/Object;");
            case BOOLEAN -> new HprofKind(4, 1, "Z");
            case CHAR -> new HprofKind(5, 2, "C");
            case FLOAT -> new HprofKind(6, 4, "F");
            case DOUBLE -> new HprofKind(7, 8, "D");
            case BYTE -> new HprofKind(8, 1, "B");
            case SHORT -> new HprofKind(9, 2, "S");
            case INT -> new HprofKind(10, 4, "I");
            case LONG -> new HprofKind(11, 8, "J");
        };
    }
}
