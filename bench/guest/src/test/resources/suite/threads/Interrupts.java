// Before and during each kind of wait.
import static suite.Crowd.start;
import static suite.Crowd.unstarted;
import static suite.Crowd.until;
import static suite.Show.perform;
import static suite.Show.show;

void main() throws Exception {
    Object monitor = new Object();
    Thread main = Thread.currentThread();
    List<suite.Show.Action> waits = List.of(
            () -> Thread.sleep(1_000_000),
            () -> {
                synchronized (monitor) {
                    try {
                        monitor.wait(1_000_000);
                    } finally {
                        show(Thread.holdsLock(monitor));
                    }
                }
            },
            () -> main.join(1_000_000),
            () -> new Semaphore(0).tryAcquire(1, TimeUnit.DAYS));
    for (suite.Show.Action wait : waits) {
        Thread thread = start("waiter", () -> {
            Thread.currentThread().interrupt();
            perform(wait);
            perform(wait);
            show(Thread.interrupted());
        });
        until(Thread.State.TIMED_WAITING, thread).interrupt();
        thread.join();
    }
    Thread early = unstarted("early", () -> show(Thread.interrupted()));
    early.interrupt();
    early.start();
    early.join();
    early.interrupt();
    show(early.isInterrupted());
}
