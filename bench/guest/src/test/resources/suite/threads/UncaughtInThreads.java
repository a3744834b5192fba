// A thread's handler, its group's, and none.
import static suite.Show.show;

void main() throws Exception {
    Runnable failing = () -> {
        throw new IllegalStateException(Thread.currentThread().getName());
    };
    Thread handled = new Thread(failing, "handled");
    handled.setUncaughtExceptionHandler((thread, e) -> show(thread.getName(), thread.isAlive(), e));
    ThreadGroup group = new ThreadGroup("watchful") {
        @Override
        public void uncaughtException(Thread thread, Throwable e) {
            show(getName(), activeCount(), e);
        }
    };
    for (Thread thread : List.of(handled, new Thread(group, failing, "grouped"), new Thread(failing, "plain"))) {
        thread.start();
        thread.join();
    }
}
