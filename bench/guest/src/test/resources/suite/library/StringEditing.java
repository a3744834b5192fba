// Methods that make new strings.
import static suite.Show.show;

void main() {
    String s = "  Stra\u00dfe, \u03a3\u039f\u03a6\u039f\u03a3,,x \n";
    show(
            s.strip(),
            s.trim(),
            s.toUpperCase(Locale.ROOT),
            s.toLowerCase(Locale.ROOT),
            s.replace(',', '\u20ac'),
            s.replace(",,", "-"),
            s.split(","),
            s.substring(2, 6),
            "ab".repeat(3),
            String.join("/", "a", "b"),
            "a\n b\r\nc".lines().toList(),
            " a\n  b".stripIndent(),
            "a".indent(2),
            "\\t|".translateEscapes(),
            s.toCharArray().length);
}
