// No interrupt is lost, whenever it comes.
import static suite.Crowd.litter;
import static suite.Crowd.start;
import static suite.Show.show;

volatile int heard;

void main() throws Exception {
    Object monitor = new Object();
    Semaphore answers = new Semaphore(0);
    Thread waiter = start("waiter", () -> {
        while (heard < 90) {
            try {
                switch (heard % 3) {
                    case 0 -> Thread.sleep(1_000_000);
                    case 1 -> new CountDownLatch(1).await();
                    default -> {
                        synchronized (monitor) {
                            monitor.wait();
                        }
                    }
                }
            } catch (InterruptedException e) {
                heard++;
                answers.release();
            }
        }
    });
    for (int sent = 0; sent < 90; sent++) {
        litter(sent % 40);
        waiter.interrupt();
        answers.acquire();
    }
    waiter.join();
    show(heard);
}
