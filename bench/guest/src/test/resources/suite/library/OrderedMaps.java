// Navigation, and eviction in access order.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    TreeMap<Integer, String> tree = new TreeMap<>();
    for (int i = 0; i < 30; i++) {
        tree.put(i * 17 % 31, "v" + i);
    }
    tree.subMap(5, 20).clear();
    show(tree.descendingMap(), tree.floorEntry(19), tree.pollFirstEntry());
    attempt(() -> tree.get(null));
    Map<Integer, Integer> cache = new LinkedHashMap<>(4, 0.75f, true) {
        protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) {
            return size() > 3;
        }
    };
    for (int key : new int[] {1, 2, 3, 1, 4, 5, 1}) {
        cache.computeIfAbsent(key, k -> k * k);
    }
    show(cache);
}
