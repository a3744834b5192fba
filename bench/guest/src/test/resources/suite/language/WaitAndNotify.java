// A monitor must be owned, and a timed wait returns.
import static suite.Show.perform;
import static suite.Show.show;

void main() throws Exception {
    Object lock = new Object();
    perform(lock::notify);
    perform(lock::notifyAll);
    perform(() -> lock.wait(1));
    synchronized (lock) {
        lock.notify();
        lock.notifyAll();
        lock.wait(1);
        show(Thread.holdsLock(lock));
        perform(() -> lock.wait(-1));
        Thread.currentThread().interrupt();
        perform(lock::wait);
        show(Thread.interrupted());
    }
}
