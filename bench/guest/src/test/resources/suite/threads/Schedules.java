// Timers and scheduled executors.
import static suite.Crowd.litter;
import static suite.Show.show;

void main() throws Exception {
    CountDownLatch ticks = new CountDownLatch(3);
    Timer timer = new Timer("timer");
    timer.scheduleAtFixedRate(new TimerTask() {
        @Override
        public void run() {
            litter(700);
            ticks.countDown();
        }
    }, 0, 1);
    ticks.await();
    timer.cancel();
    try (ScheduledExecutorService pool = Executors.newScheduledThreadPool(2)) {
        long start = System.nanoTime();
        Future<?> never = pool.schedule(() -> show("never"), 1, TimeUnit.DAYS);
        show(pool.schedule(() -> System.nanoTime() - start >= 2_000_000, 2, TimeUnit.MILLISECONDS).get());
        show(never.cancel(false));
    }
}
