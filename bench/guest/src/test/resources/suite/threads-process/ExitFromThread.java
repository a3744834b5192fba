// One thread exits while the others hold locks, wait for them, and allocate. No finally block runs.
import static suite.Crowd.collect;
import static suite.Crowd.litter;
import static suite.Crowd.start;
import static suite.Crowd.until;

void main() throws Exception {
    Object held = new Object();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
        collect();
        System.out.println("hook");
    }));
    synchronized (held) {
        until(Thread.State.BLOCKED, start("blocked", () -> {
            synchronized (held) {
                System.out.println("entered");
            }
        }));
        start("busy", () -> {
            while (true) {
                litter(1);
            }
        });
        try {
            start("exits", () -> System.exit(7)).join();
        } finally {
            System.out.println("finally");
        }
    }
}
