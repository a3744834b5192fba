// On one thread.
import static suite.Show.show;

void main() throws Exception {
    ConcurrentHashMap<String, Integer> map = new ConcurrentHashMap<>();
    ConcurrentSkipListMap<Integer, Integer> skip = new ConcurrentSkipListMap<>();
    Queue<Integer> queue = new ConcurrentLinkedQueue<>();
    BlockingQueue<Integer> bounded = new ArrayBlockingQueue<>(2);
    for (int i = 0; i < 30; i++) {
        map.merge("k" + i % 20, i, Integer::sum);
        skip.put(i * 7 % 13, i);
        queue.add(i);
        bounded.offer(i);
    }
    show(map, skip, queue.poll(), queue.size(), bounded.take(), bounded);
}
