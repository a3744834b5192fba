package dev.heaplab.cli.diagram;

import dev.heaplab.guest.Moment.Value;
import dev.heaplab.heap.Heap;
import dev.heaplab.layout.Kind;
import dev.heaplab.memory.Memory;
import dev.heaplab.model.ObjectModel;
import java.util.stream.Collectors;

/** Values as Java source would spell them; a reference as the address that it holds. */
final class Values {
    private static final int MAX_CHARACTERS = 60;
    private static final String ESCAPED = "\b\t\n\f\r\\";
    private static final String ESCAPES = "btnfr\\";

    private Values() {}

    static String text(Value value) {
        long bits = value.bits();
        return switch (value.descriptor()) {
            case "Z" -> String.valueOf(bits != 0);
            case "C" -> "'" + escaped((char) bits, '\'') + "'";
            case "B", "S", "I" -> String.valueOf((int) bits);
            case "J" -> bits + "L";
            case "F" -> Float.intBitsToFloat((int) bits) + "f";
            case "D" -> String.valueOf(Double.longBitsToDouble(bits));
            default -> (int) bits == Heap.NULL ? "null" : hex(ObjectModel.expand((int) bits));
        };
    }

    static String hex(long address) {
        return "0x" + Long.toHexString(address);
    }

    static String quoted(String text) {
        return text.codePoints()
                .limit(MAX_CHARACTERS)
                .mapToObj(character -> escaped(character, '"'))
                .collect(Collectors.joining(
                        "",
                        "\"",
                        text.codePoints().skip(MAX_CHARACTERS).findAny().isPresent() ? "…" : "\""));
    }

    static Value reference(int ref) {
        return new Value(Object.class.descriptorString(), ref);
    }

    static Value primitive(Memory memory, long address, Kind kind) {
        return switch (kind) {
            case BOOLEAN -> new Value("Z", memory.getByte(address));
            case BYTE -> new Value("B", memory.getByte(address));
            case SHORT -> new Value("S", memory.getShort(address));
            case CHAR -> new Value("C", memory.getShort(address));
            case INT -> new Value("I", memory.getInt(address));
            case FLOAT -> new Value("F", memory.getInt(address));
            case LONG -> new Value("J", memory.getLong(address));
            case DOUBLE -> new Value("D", memory.getLong(address));
            case REF -> throw new IllegalArgumentException("a reference is read through the barrier");
        };
    }

    private static String escaped(int character, char quote) {
        int index = ESCAPED.indexOf(character);
        if (index >= 0 || character == quote) {
            return "\\" + (index >= 0 ? ESCAPES.charAt(index) : quote);
        }
        return Character.isISOControl(character) || Character.getType(character) == Character.SURROGATE
                ? "\\u%04x".formatted(character)
                : Character.toString(character);
    }
}
