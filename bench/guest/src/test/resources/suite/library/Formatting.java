// The conversions and flags of String.format.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    show(String.format(
            "%5d|%-5d|%05d|%,d|%+d|%(d|%x|%#o|%c|%b|%10.3s|%S|%%|%2$d%n",
            1, 2, 3, 1234567, 5, -6, -7, 8, 'c', null, "abcdef", "up"));
    show(String.format(
            "%.2f|%10.3e|%g|%a|%,.1f|%f|%d|%.3f",
            2.675, 12345.678, 1e-5, 1.5, 9876543.21, Double.NaN, BigInteger.TEN.pow(20), new BigDecimal("1.0005")));
    show(String.format(Locale.GERMANY, "%,.2f", 1234.5));
    attempt(() -> "%d".formatted("s"));
    attempt(() -> "%q".formatted());
    attempt(() -> "%s".formatted());
}
