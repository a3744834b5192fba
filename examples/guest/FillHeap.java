import java.util.ArrayList;
import java.util.List;

/** Runs out of heap. Try it with {@code -Xms10m -Xmx10m -XX:+HeapDumpOnOutOfMemoryError}. */
public class FillHeap {
    static class Item {}

    public static void main(String[] args) {
        List<Item> items = new ArrayList<>();
        while (true) {
            items.add(new Item());
        }
    }
}
