// Producers and consumers that wait and notify.
import static suite.Crowd.together;
import static suite.Show.show;

final Deque<int[]> buffer = new ArrayDeque<>();

void main() throws Exception {
    AtomicLong sum = new AtomicLong();
    together(4, index -> {
        for (int item = 0; item < 150; item++) {
            if (index % 2 == 0) {
                int[] parcel = new int[3000];
                parcel[2999] = item;
                put(parcel);
            } else {
                sum.addAndGet(take()[2999]);
            }
        }
    });
    show(sum, buffer.size());
}

synchronized void put(int[] parcel) throws InterruptedException {
    while (buffer.size() == 4) {
        wait();
    }
    buffer.add(parcel);
    notifyAll();
}

synchronized int[] take() throws InterruptedException {
    while (buffer.isEmpty()) {
        wait(1);
    }
    notifyAll();
    return buffer.remove();
}
