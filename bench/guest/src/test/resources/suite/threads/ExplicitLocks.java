// Conditions, readers and writers, and optimistic reads.
import static suite.Crowd.litter;
import static suite.Crowd.together;
import static suite.Show.show;

int turn;
int[] pair = {0, 0};

void main() throws Exception {
    ReentrantLock lock = new ReentrantLock(true);
    Condition changed = lock.newCondition();
    ReadWriteLock shared = new ReentrantReadWriteLock();
    StampedLock stamped = new StampedLock();
    long[] stampedPair = new long[2];
    AtomicInteger torn = new AtomicInteger();
    together(3, index -> {
        for (int round = 0; round < 50; round++) {
            lock.lock();
            while (turn % 3 != index) {
                changed.await();
            }
            turn++;
            changed.signalAll();
            lock.unlock();
            shared.writeLock().lock();
            pair[0]++;
            litter(20);
            pair = new int[] {pair[0], pair[1] + 1};
            shared.writeLock().unlock();
            shared.readLock().lock();
            torn.addAndGet(pair[0] == pair[1] ? 0 : 1);
            shared.readLock().unlock();
            long stamp = stamped.writeLock();
            stampedPair[0]++;
            stampedPair[1]++;
            stamped.unlockWrite(stamp);
            stamp = stamped.tryOptimisticRead();
            boolean equal = stampedPair[0] == stampedPair[1];
            torn.addAndGet(equal || !stamped.validate(stamp) ? 0 : 1);
        }
    });
    show(turn, pair, stampedPair, torn);
}
