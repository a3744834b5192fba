// They give way before the heap is full.
import static suite.Show.show;

void main() {
    List<SoftReference<byte[]>> cache = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
        cache.add(new SoftReference<>(new byte[256 << 10]));
    }
    show(cache.size(), cache.stream().anyMatch(entry -> entry.get() == null));
}
