// Scales and rounding.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    BigDecimal third = BigDecimal.ONE.divide(new BigDecimal(3), MathContext.DECIMAL128);
    show(
            third,
            new BigDecimal(0.1),
            new BigDecimal("2.50").setScale(0, RoundingMode.HALF_EVEN),
            new BigDecimal("1200").stripTrailingZeros(),
            third.pow(3).doubleValue(),
            BigDecimal.TWO.sqrt(MathContext.DECIMAL64));
    attempt(() -> BigDecimal.ONE.divide(new BigDecimal(7)));
}
