// Unicode properties and surrogates.
import static suite.Show.show;

void main() {
    for (int c : new int[] {'a', '7', 0xdf, 0x1c5, 0x660, 0x2003, 0x4e2d, 0x1d400}) {
        show(
                Character.getType(c),
                Character.isLetter(c),
                Character.isWhitespace(c),
                Character.toUpperCase(c),
                Character.getNumericValue(c),
                Character.charCount(c));
    }
    show(
            "a\ud83d\ude00\ud83d".codePoints().toArray(),
            Character.UnicodeScript.of(0x3b1),
            Character.UnicodeBlock.of(0x20ac));
}
