// They behave as threads, whatever carries them.
import static suite.Crowd.litter;
import static suite.Crowd.until;
import static suite.Show.perform;
import static suite.Show.show;

void main() throws Exception {
    Thread thread = Thread.ofVirtual().name("virtual").start(() -> {
        Thread own = Thread.currentThread();
        show(own.getName(), own.isVirtual(), own.isDaemon());
        perform(() -> new CountDownLatch(1).await(1, TimeUnit.DAYS));
    });
    until(Thread.State.TIMED_WAITING, thread).interrupt();
    thread.join();
    Semaphore one = new Semaphore(1);
    int[] count = {0};
    try (ExecutorService each = Executors.newVirtualThreadPerTaskExecutor()) {
        for (int task = 0; task < 10; task++) {
            each.submit(() -> {
                one.acquire();
                litter(300);
                count[0]++;
                one.release();
                return null;
            });
        }
    }
    show(count, thread.getState());
}
