// Each way to wait has its state, and none holds up a collection.
import static suite.Crowd.collect;
import static suite.Crowd.start;
import static suite.Crowd.until;
import static suite.Show.perform;
import static suite.Show.show;

void main() throws Exception {
    Object held = new Object();
    Object awaited = new Object();
    List<Thread> threads;
    synchronized (held) {
        threads = List.of(
                until(Thread.State.BLOCKED, start("enters", () -> {
                    synchronized (held) {
                        Thread.interrupted();
                    }
                })),
                until(Thread.State.WAITING, start("waits", () -> await(awaited, 0))),
                until(Thread.State.TIMED_WAITING, start("waits a while", () -> await(awaited, 1_000_000))),
                until(Thread.State.WAITING, start("parks", () -> park(LockSupport::park))),
                until(Thread.State.TIMED_WAITING, start("parks a while", () -> park(() -> LockSupport.parkNanos(1L << 50)))),
                until(Thread.State.TIMED_WAITING, start("sleeps", this::sleep)));
        collect();
        threads.forEach(thread -> show(thread.getName(), thread.getState()));
        show((Object[]) threads.get(1).getStackTrace());
        show(Thread.getAllStackTraces().get(threads.get(3))[0].getMethodName());
    }
    synchronized (awaited) {
        awaited.notifyAll();
        show(threads.get(1).getState(), threads.get(2).getState());
    }
    for (Thread thread : threads) {
        thread.interrupt();
        thread.join();
    }
}

void await(Object monitor, long millis) throws InterruptedException {
    synchronized (monitor) {
        monitor.wait(millis);
    }
}

void park(Runnable once) {
    while (!Thread.interrupted()) {
        once.run();
    }
}

void sleep() {
    perform(() -> Thread.sleep(Long.MAX_VALUE));
}
