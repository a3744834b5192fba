// Overlaps, partial copies and every refusal.
import static suite.Show.perform;
import static suite.Show.show;

void copy(Object from, int start, Object to, int at, int length) {
    perform(() -> System.arraycopy(from, start, to, at, length));
    show(to, length);
}

void main() {
    int[] ints = {1, 2, 3, 4};
    Object[] texts = {"a", "b", "c"};
    copy(ints, 0, ints, 1, 3);
    copy(ints, 2, ints, 0, 2);
    copy(texts, 0, texts, 1, 2);
    copy(ints, 4, ints, 4, 0);
    copy(new Object[] {"x", 1, "y"}, 0, new String[3], 0, 3);
    copy(new Integer[] {1}, 0, new String[1], 0, 1);
    copy(ints, 0, new long[4], 0, 1);
    copy(ints, 0, texts, 0, 0);
    copy(texts, 0, ints, 0, 1);
    copy("s", 0, ints, 0, 1);
    copy(ints, 0, "s", 0, 1);
    copy(null, 0, ints, 0, 0);
    copy(ints, -1, ints, 0, 1);
    copy(texts, 0, texts, -1, 1);
    copy(ints, 0, ints, 0, -1);
    copy(texts, 2, texts, 0, 2);
    copy(ints, 1, ints, 1, Integer.MAX_VALUE);
}
