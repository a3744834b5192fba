// Barriers, phasers, semaphores and exchangers.
import static suite.Crowd.litter;
import static suite.Crowd.together;
import static suite.Show.show;

void main() throws Exception {
    AtomicInteger trips = new AtomicInteger();
    AtomicInteger inside = new AtomicInteger();
    AtomicInteger crowded = new AtomicInteger();
    CyclicBarrier barrier = new CyclicBarrier(4, trips::incrementAndGet);
    Phaser phaser = new Phaser(4);
    Semaphore two = new Semaphore(2);
    Exchanger<String> exchanger = new Exchanger<>();
    String[] received = new String[2];
    together(4, index -> {
        for (int round = 0; round < 10; round++) {
            barrier.await();
            two.acquire();
            crowded.addAndGet(inside.incrementAndGet() > 2 ? 1 : 0);
            litter(80);
            inside.decrementAndGet();
            two.release();
            phaser.arriveAndAwaitAdvance();
        }
        if (index < 2) {
            received[index] = exchanger.exchange("from " + index);
        }
    });
    show(trips, phaser.getPhase(), crowded, received);
}
