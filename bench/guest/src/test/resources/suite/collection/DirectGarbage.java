// Dead buffers give their direct memory back, and it is zeroed for reuse.
import static suite.Show.show;

void main() {
    int sum = 0;
    for (int i = 0; i < 12; i++) {
        ByteBuffer buffer = ByteBuffer.allocateDirect(1_000_000);
        sum += buffer.get(999_999) + 1;
        buffer.put(999_999, (byte) 7);
    }
    show(sum);
}
