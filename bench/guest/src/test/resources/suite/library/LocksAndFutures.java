// Explicit locks, and futures that are already done.
import static suite.Show.attempt;
import static suite.Show.perform;
import static suite.Show.show;

void main() throws Exception {
    ReentrantLock lock = new ReentrantLock();
    lock.lock();
    lock.lock();
    show(lock.getHoldCount(), lock.newCondition().await(1, TimeUnit.MILLISECONDS));
    lock.unlock();
    lock.unlock();
    perform(lock::unlock);
    FutureTask<Integer> task = new FutureTask<>(() -> 7);
    task.run();
    show(
            task.get(),
            CompletableFuture.completedFuture(2).thenApply(n -> n * 3).join());
    attempt(() -> CompletableFuture.failedFuture(new IOException("lost")).join());
}
