package suite;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** How the programs use threads. It names them, since the default names depend on earlier programs. */
public final class Crowd {
    private static volatile Object sink;

    public interface Member {
        void run(int index) throws Throwable;
    }

    public static Thread unstarted(String name, Show.Action action) {
        return new Thread(() -> {
            try {
                action.run();
            } catch (Throwable e) {
                e.printStackTrace();
            }
        }, name);
    }

    public static Thread start(String name, Show.Action action) {
        Thread thread = unstarted(name, action);
        thread.start();
        return thread;
    }

    /** Runs some threads to their end. */
    public static void together(int count, Member member) throws InterruptedException {
        List<Thread> threads = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            int own = index;
            threads.add(start("member", () -> member.run(own)));
        }
        for (Thread thread : threads) {
            thread.join();
        }
    }

    /** Returns a thread once it is in this state. */
    public static Thread until(Thread.State state, Thread thread) {
        while (thread.getState() != state) {
            LockSupport.parkNanos(50_000);
        }
        return thread;
    }

    public static void litter(int kibibytes) {
        for (int count = 0; count < kibibytes; count++) {
            sink = new byte[1000];
        }
    }

    /** Allocates until a small heap has collected, and then collects everything. */
    public static void collect() {
        litter(2048);
        System.gc();
    }
}
