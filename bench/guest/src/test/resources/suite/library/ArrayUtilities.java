// Filling, comparing and hashing at every short length.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    for (int n = 1; n < 20; n += 3) {
        byte[] b = new byte[n];
        char[] c = new char[n];
        long[] l = new long[n];
        Arrays.fill(b, (byte) -3);
        Arrays.fill(c, 1, n, '\uffff');
        Arrays.fill(l, -n);
        byte[] other = b.clone();
        other[n - 1] = 1;
        show(
                Arrays.mismatch(b, other),
                Arrays.compare(b, other),
                Arrays.compareUnsigned(b, other),
                Arrays.equals(c, c.clone()),
                Arrays.mismatch(l, Arrays.copyOf(l, n + 1)),
                Arrays.hashCode(b),
                Arrays.hashCode(c),
                Arrays.hashCode(l));
    }
    show(
            Arrays.equals(new double[] {Double.NaN}, new double[] {Double.NaN}),
            Arrays.copyOfRange(new String[] {"a", "b"}, 1, 3));
    attempt(() -> Arrays.copyOf(new Object[] {1}, 1, String[].class));
}
