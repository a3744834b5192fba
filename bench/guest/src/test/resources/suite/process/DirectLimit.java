// Direct memory runs out before the heap does.
import static suite.Show.show;

void main() {
    List<ByteBuffer> kept = new ArrayList<>();
    try {
        while (true) {
            kept.add(ByteBuffer.allocateDirect(1_000_000));
        }
    } catch (OutOfMemoryError e) {
        show(kept.size(), e);
    }
}
