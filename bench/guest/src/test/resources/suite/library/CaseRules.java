// Case that depends on the language or on the neighbours.
import static suite.Show.show;

void main() {
    for (Locale locale : List.of(Locale.ROOT, Locale.of("tr"), Locale.of("lt"))) {
        for (String s : List.of(
                "TITLE title", "\u0130\u0131 \u00cc", "I\u0307i\u0307 \u03a3 A\u03a3", "\ud801\udc00\ufb01")) {
            show(s.toLowerCase(locale), s.toUpperCase(locale));
        }
    }
}
