// A permit or an interrupt ends a park at once, and a deadline in time.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    Thread self = Thread.currentThread();
    LockSupport.unpark(self);
    LockSupport.park();
    self.interrupt();
    LockSupport.park();
    show(Thread.interrupted());
    LockSupport.parkNanos(1000);
    LockSupport.parkUntil(1);
    attempt(() -> new LinkedBlockingQueue<>().poll(1, TimeUnit.MILLISECONDS));
}
