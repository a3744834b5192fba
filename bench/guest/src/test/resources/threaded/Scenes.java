import java.io.FileInputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.WeakHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;

/** What cannot be compared with HotSpot. The argument chooses the scene. */
public class Scenes {
    static final CountDownLatch INITIALIZING = new CountDownLatch(1);
    static Object kept;

    static class Stuck {
        static {
            INITIALIZING.countDown();
            parkForever();
        }
    }

    public static void main(String[] arguments) throws Exception {
        switch (arguments[0]) {
            case "linger" -> linger();
            case "fail" -> {
                linger();
                start("collects", () -> System.gc()).join();
                parkForever();
            }
            case "streams" -> streams();
            case "files" -> leaveOpen(Path.of(arguments[1]));
            case "stack" -> hugeStack();
            case "fill" -> start("filler", Scenes::fill).join();
            default -> alone();
        }
    }

    interface Action {
        void run() throws Exception;
    }

    static Thread start(String name, Action action) {
        Thread thread = new Thread(() -> {
            try {
                action.run();
            } catch (Exception e) {
                e.printStackTrace();
            }
        }, name);
        thread.start();
        return thread;
    }

    static void linger() throws Exception {
        Object monitor = new Object();
        start("lingers", () -> {
            while (true) {}
        });
        start("lingers", () -> Thread.sleep(Long.MAX_VALUE));
        start("lingers", () -> start("lingers", Stuck::new).join());
        INITIALIZING.await();
        start("lingers", Stuck::new);
        for (int count = 0; count < 2; count++) {
            start("lingers", () -> {
                synchronized (monitor) {
                    parkForever();
                }
            });
        }
    }

    static void parkForever() {
        while (true) {
            LockSupport.park();
        }
    }

    static void streams() throws Exception {
        start("writes", () -> System.out.println("never"));
        start("exits", () -> {
            System.err.println("waiting");
            System.gc();
            System.exit(5);
        });
        System.in.read();
    }

    static void leaveOpen(Path folder) throws Exception {
        kept = new Object[] {Files.newOutputStream(folder.resolve("file")), Files.newDirectoryStream(folder)};
        start("opens", () -> new FileInputStream(folder + "/pipe"));
    }

    static void hugeStack() {
        Thread thread = new Thread(null, () -> {}, "huge", 1L << 50);
        try {
            thread.start();
        } catch (OutOfMemoryError e) {
            System.out.println(thread.getState() + " " + e.getMessage());
        }
    }

    static void fill() {
        for (Object[] list = null; ; ) {
            list = new Object[] {list, new byte[10_000]};
        }
    }

    static void alone() {
        new WeakHashMap<>().put(ByteBuffer.allocateDirect(10), new ThreadLocal<>().get());
        Executors.newSingleThreadExecutor();
        System.gc();
        LockSupport.parkNanos(1);
        System.out.println(Thread.getAllStackTraces().size());
    }
}
