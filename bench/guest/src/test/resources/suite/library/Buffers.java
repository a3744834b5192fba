// Heap and direct buffers, in both byte orders.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    for (ByteBuffer b : List.of(ByteBuffer.allocate(24), ByteBuffer.allocateDirect(24))) {
        b.put((byte) 1)
                .putInt(0x01020304)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putDouble(1.5)
                .putChar('c')
                .put(new byte[] {7, 8, 9})
                .flip();
        System.gc();
        byte[] all = new byte[b.remaining()];
        b.duplicate().get(all);
        show(all, b.getLong(1), b.asShortBuffer().get(2), b.slice(1, 4).getInt(), b);
        attempt(() -> b.getLong(15));
    }
}
