// Parsing and printing at the limits.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    for (String s :
            List.of("-2147483648", "2147483648", "+7", "", "1e-320", "0x1.8p1", "2.2250738585072011e-308")) {
        attempt(() -> Integer.parseInt(s));
        attempt(() -> Double.parseDouble(s));
    }
    show(
            Long.toString(Long.MIN_VALUE, 36),
            Long.toUnsignedString(-1),
            Integer.toBinaryString(-5),
            Integer.decode("#ff"),
            Double.toHexString(0.1),
            2e23,
            1e7,
            1e-3,
            1e-4f,
            Float.parseFloat("16777217"));
}
