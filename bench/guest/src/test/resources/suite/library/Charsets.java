// Encoding, and decoding malformed bytes.
import static suite.Show.show;

void main() {
    for (Charset set : List.of(
            StandardCharsets.UTF_8,
            StandardCharsets.ISO_8859_1,
            StandardCharsets.US_ASCII,
            StandardCharsets.UTF_16,
            Charset.forName("utf-16le"))) {
        byte[] bytes = "a\u00e9\u20ac\ud83d\ude00".getBytes(set);
        show(set, bytes, new String(bytes, set), new String(new byte[] {65, -61, 40, -1}, set));
    }
}
