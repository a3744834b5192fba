// Start, join, names and groups.
import static suite.Crowd.until;
import static suite.Show.perform;
import static suite.Show.show;

void main() throws Exception {
    CountDownLatch release = new CountDownLatch(1);
    Thread thread = new Thread("first") {
        @Override
        public void run() {
            show(getName(), currentThread() == this, isAlive(), isDaemon(), getPriority(), getThreadGroup().getName());
            setName("renamed");
            perform(release::await);
        }
    };
    thread.setPriority(3);
    show(thread.getState(), thread.isAlive());
    thread.join();
    thread.start();
    until(Thread.State.WAITING, thread).join(1);
    show(thread.getName(), thread.isAlive(), thread.join(Duration.ofNanos(5)));
    perform(thread::start);
    perform(() -> thread.setDaemon(true));
    release.countDown();
    thread.join();
    show(thread.getState(), thread.isAlive(), thread.getThreadGroup(), thread.threadId() > 3);
    perform(thread::start);
    show(new Thread().getName().matches("Thread-\\d+"));
}
