// Counting, rotating and reinterpreting.
import static suite.Show.show;

void main() {
    for (long l : new long[] {0, 1, -1, 0x12345678_9abcdef0L}) {
        int i = (int) l;
        show(
                Integer.bitCount(i),
                Integer.numberOfLeadingZeros(i),
                Integer.numberOfTrailingZeros(i),
                Integer.reverse(i),
                Integer.reverseBytes(i),
                Integer.rotateLeft(i, 37),
                Integer.compress(i, 0xff00ff),
                Integer.divideUnsigned(i, 7),
                Long.bitCount(l),
                Long.numberOfLeadingZeros(l),
                Long.numberOfTrailingZeros(l),
                Long.reverseBytes(l),
                Long.expand(l, 0xf0f0),
                Long.remainderUnsigned(l, 7),
                Double.doubleToLongBits(Double.longBitsToDouble(l)),
                Float.floatToIntBits(Float.intBitsToFloat(i)),
                Float.float16ToFloat((short) i));
    }
}
