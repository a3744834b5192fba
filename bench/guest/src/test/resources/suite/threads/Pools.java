// Results, failures, cancellation and shutting down.
import static suite.Crowd.litter;
import static suite.Show.attempt;
import static suite.Show.perform;
import static suite.Show.show;

void main() throws Exception {
    try (ExecutorService pool = Executors.newFixedThreadPool(3)) {
        List<Callable<String>> tasks = IntStream.range(0, 12)
                .<Callable<String>>mapToObj(index -> () -> {
                    litter(250);
                    return "task" + index;
                })
                .toList();
        show(pool.invokeAll(tasks).stream().map(Future::resultNow).toList());
        attempt(() -> pool.submit(() -> 1 / tasks.indexOf(tasks.getFirst())).get());
        Future<?> endless = pool.submit(() -> new SynchronousQueue<>().take());
        attempt(() -> endless.get(1, TimeUnit.MILLISECONDS));
        show(endless.cancel(true), endless.state());
    }
    ExecutorService single = Executors.newSingleThreadExecutor();
    CountDownLatch running = new CountDownLatch(1);
    single.execute(() -> perform(() -> {
        running.countDown();
        Thread.sleep(1_000_000);
    }));
    single.execute(() -> show("never"));
    running.await();
    show(single.shutdownNow().size(), single.awaitTermination(1, TimeUnit.DAYS), single.isTerminated());
}
