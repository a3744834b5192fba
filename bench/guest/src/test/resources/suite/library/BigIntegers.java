// Long multiplication, division and modular powers.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    BigInteger big = BigInteger.valueOf(3).pow(2000);
    BigInteger prime = BigInteger.TWO.pow(127).subtract(BigInteger.ONE);
    show(
            big.multiply(big.add(BigInteger.ONE)).mod(prime),
            big.divide(prime).bitLength(),
            big.modPow(BigInteger.valueOf(65537), prime),
            BigInteger.TEN.modInverse(prime),
            prime.sqrt(),
            prime.negate().shiftRight(70).toString(16),
            new BigInteger("-123456789012345678901234567890").toByteArray());
    attempt(() -> big.divide(BigInteger.ZERO));
}
