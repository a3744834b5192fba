// Searching and comparing in both encodings.
import static suite.Show.show;

void main() {
    for (String s : List.of("", "banana bandana", "b\u00e4nana \u20acna")) {
        show(
                s.indexOf('n'),
                s.indexOf("na", 3),
                s.lastIndexOf("an"),
                s.indexOf(0x20ac),
                s.indexOf("", 99),
                s.contains("\u20acn"),
                s.startsWith("ban"),
                s.endsWith("na"),
                s.compareTo("banana"),
                s.compareTo("b\u20ac"),
                s.compareToIgnoreCase("BANANA"),
                s.equalsIgnoreCase("B\u00c4NANA \u20acNA"),
                s.regionMatches(2, "nan", 0, 3),
                s.hashCode(),
                s.contentEquals(new StringBuilder(s)));
    }
}
