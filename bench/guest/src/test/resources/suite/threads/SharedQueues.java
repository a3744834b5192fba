// Each item passes through each kind of queue once.
import static suite.Crowd.litter;
import static suite.Crowd.together;
import static suite.Show.show;

void main() throws Exception {
    List<BlockingQueue<long[]>> stages = List.of(
            new ArrayBlockingQueue<>(8),
            new LinkedBlockingQueue<>(8),
            new SynchronousQueue<>(),
            new LinkedTransferQueue<>(),
            new LinkedBlockingDeque<>());
    Deque<long[]> done = new ConcurrentLinkedDeque<>();
    Queue<long[]> seen = new ConcurrentLinkedQueue<>();
    together(stages.size() + 1, stage -> {
        for (int item = 0; item < 100; item++) {
            long[] parcel = stage == 0 ? new long[] {item} : new long[] {stages.get(stage - 1).take()[0] + stage};
            seen.add(parcel);
            litter(5);
            if (stage < stages.size()) {
                stages.get(stage).put(parcel);
            } else {
                done.add(parcel);
            }
        }
    });
    show(done.size(), done.getFirst(), done.getLast(), seen.stream().mapToLong(parcel -> parcel[0]).sum());
}
