// Its name, interrupts and thread-local values.
import static suite.Show.perform;
import static suite.Show.show;

void main() {
    Thread thread = Thread.currentThread();
    show(
            thread.getName(),
            thread.isDaemon(),
            thread.isAlive(),
            thread.getPriority(),
            thread.getState(),
            thread.getThreadGroup().getName(),
            thread.isVirtual());
    ThreadLocal<int[]> local = ThreadLocal.withInitial(() -> new int[1]);
    local.get()[0]++;
    System.gc();
    show(local.get());
    thread.interrupt();
    perform(() -> Thread.sleep(1000));
    show(thread.isInterrupted());
}
