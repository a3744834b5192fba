// Maps and lists that grow and shrink under several threads.
import static suite.Crowd.litter;
import static suite.Crowd.together;
import static suite.Show.show;

void main() throws Exception {
    Map<String, Integer> counts = new ConcurrentHashMap<>();
    ConcurrentSkipListMap<Integer, int[]> sorted = new ConcurrentSkipListMap<>();
    List<Integer> copied = new CopyOnWriteArrayList<>();
    Map<Integer, Integer> locked = Collections.synchronizedMap(new HashMap<>());
    together(4, index -> {
        for (int key = 0; key < 400; key++) {
            counts.merge("key" + key, 1, Integer::sum);
            sorted.put(4 * key + index, new int[] {key});
            sorted.remove(4 * (key - key % 2) + index);
            locked.merge(key % 7, index, Integer::sum);
            if (key % 40 == 0) {
                copied.add(key);
            }
            litter(2);
        }
    });
    show(counts.size(), Set.copyOf(counts.values()), sorted.size(), sorted.lastEntry().getValue(), copied.size(), locked);
}
