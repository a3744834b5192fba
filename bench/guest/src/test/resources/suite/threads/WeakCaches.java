// A referent that a thread has just fetched stays whole.
import static suite.Crowd.litter;
import static suite.Crowd.together;
import static suite.Show.show;

void main() throws Exception {
    AtomicReferenceArray<WeakReference<int[][]>> cache = new AtomicReferenceArray<>(16);
    Map<Object, Integer> keys = Collections.synchronizedMap(new WeakHashMap<>());
    AtomicInteger wrong = new AtomicInteger();
    together(3, index -> {
        for (int round = 0; round < 300; round++) {
            int slot = round * (index + 1) % 16;
            int[][] value = cache.get(slot) == null ? null : cache.get(slot).get();
            if (value == null) {
                value = new int[][] {{slot}};
                cache.set(slot, new WeakReference<>(value));
            }
            keys.put(value, slot);
            litter(5);
            wrong.addAndGet(value[0][0] == slot && keys.get(value) == slot ? 0 : 1);
        }
    });
    show(wrong);
}
