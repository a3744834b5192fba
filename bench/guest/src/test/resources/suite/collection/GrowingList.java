// The library's own growth runs out of heap.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    attempt(() -> {
        StringBuilder text = new StringBuilder("x");
        while (true) {
            text.append(text);
        }
    });
    attempt(() -> {
        List<long[]> list = new ArrayList<>();
        while (true) {
            list.add(new long[20_000]);
        }
    });
    show("alive");
}
