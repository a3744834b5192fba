// Base64, hexadecimal and UUIDs.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    byte[] bytes = {0, -1, 62, 63, 127};
    String text = Base64.getEncoder().encodeToString(bytes);
    show(
            text,
            Base64.getDecoder().decode(text),
            HexFormat.ofDelimiter(":").formatHex(bytes),
            new UUID(1, -2),
            UUID.fromString("1-2-3-4-5").hashCode());
    attempt(() -> Base64.getDecoder().decode("a*"));
}
