// The program ends with its last thread that is no daemon, and then runs its hooks. Main's failure sets the status.
import static suite.Crowd.unstarted;
import static suite.Show.perform;

void main() {
    Thread main = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook " + main.getState())));
    for (suite.Show.Action endless : List.<suite.Show.Action>of(
            () -> {
                while (true) {}
            },
            () -> Thread.sleep(Long.MAX_VALUE))) {
        Thread daemon = unstarted("daemon", endless);
        daemon.setDaemon(true);
        daemon.start();
    }
    new Thread(() -> {
        perform(main::join);
        new Thread(() -> System.out.println(Thread.currentThread().getName())).start();
    }).start();
    throw new IllegalStateException("main is done");
}
