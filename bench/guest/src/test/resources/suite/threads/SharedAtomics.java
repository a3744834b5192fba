// No update is lost, and no object that only a compare-and-set has stored.
import static suite.Crowd.litter;
import static suite.Crowd.together;
import static suite.Show.show;

record Link(int value, Link next, byte[] ballast) {}

void main() throws Exception {
    AtomicInteger ints = new AtomicInteger();
    AtomicLongArray longs = new AtomicLongArray(3);
    LongAdder adder = new LongAdder();
    DoubleAccumulator largest = new DoubleAccumulator(Math::max, 0);
    AtomicReference<Link> stack = new AtomicReference<>();
    AtomicReferenceArray<int[]> boxes = new AtomicReferenceArray<>(new int[][] {{0}, {0}});
    System.gc();
    together(4, index -> {
        for (int round = 0; round < 400; round++) {
            ints.incrementAndGet();
            longs.addAndGet(round % 3, 1L << 33);
            adder.add(round);
            largest.accumulate(round * 0.5 + index);
            stack.updateAndGet(top -> new Link(index, top, new byte[100]));
            boxes.updateAndGet(round % 2, box -> new int[] {box[0] + 1});
            litter(2);
        }
    });
    int sum = Stream.iterate(stack.get(), Objects::nonNull, Link::next).mapToInt(Link::value).sum();
    show(ints, longs, adder, largest, sum, boxes.get(0), boxes.get(1));
}
