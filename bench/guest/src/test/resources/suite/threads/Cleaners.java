// Threads that wait on a queue hear of what other threads' collections clear.
import static suite.Crowd.collect;
import static suite.Crowd.start;
import static suite.Crowd.together;
import static suite.Show.show;

void main() throws Exception {
    ReferenceQueue<Object> queue = new ReferenceQueue<>();
    WeakReference<Object> weak = new WeakReference<>(new Object(), queue);
    Thread waiter = start("waiter", () -> show(queue.remove() == weak));
    while (waiter.isAlive()) {
        collect();
        waiter.join(5);
    }
    CountDownLatch cleaned = new CountDownLatch(20);
    Cleaner cleaner = Cleaner.create();
    together(2, _ -> {
        for (int count = 0; count < 10; count++) {
            cleaner.register(new int[count], cleaned::countDown);
        }
    });
    do {
        collect();
    } while (!cleaned.await(5, TimeUnit.MILLISECONDS));
    Cleaner.Cleanable early = cleaner.register(this, () -> show("once"));
    early.clean();
    early.clean();
}
