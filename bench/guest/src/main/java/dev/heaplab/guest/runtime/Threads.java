package dev.heaplab.guest.runtime;

import dev.heaplab.plugin.Sizes;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The threads of one guest, each run by a thread of the host. Whatever one of them throws past the guest's handlers,
 * such as a {@link Stop} or a collector's fault, ends them all. Thread-safe.
 */
public final class Threads {
    /** A frame of the host is larger than the guest's, and a translation may start above the deepest one. */
    public static final int HOST_STACK_FACTOR = 16;

    private static final long HOST_STACK_RESERVE_BYTES = 16 * Sizes.MIB;

    private final long defaultStackBytes;
    private final Map<Integer, GuestThread> byId = new ConcurrentHashMap<>();
    private final IdentityHashMap<GuestThread, Thread> hosts = new IdentityHashMap<>();
    private final List<Thread> ending = new ArrayList<>();
    private volatile JavaThreads.@Nullable Fields fields;
    private int nonDaemons;
    private @Nullable Throwable cause;

    public Threads(long defaultStackBytes) {
        this.defaultStackBytes = defaultStackBytes;
    }

    /** Runs something on the main thread, which is blocked before and after. Returns what has ended the guest, if anything. */
    public @Nullable Throwable runMain(GuestThread main, Runnable body) {
        launch(main, defaultStackBytes, "guest-main", body, () -> {
            if (cause == null) {
                main.mutator.beginBlocking();
                hosts.remove(main);
            }
        });
        Throwable ended;
        synchronized (this) {
            awaitUninterruptibly(() -> {
                while (cause == null && hosts.containsKey(main)) {
                    wait();
                }
            });
            ended = cause;
        }
        if (ended != null) {
            awaitEnding();
        }
        return ended;
    }

    public void close(GuestThread main) {
        end(Stop.exit(0));
        awaitEnding();
        if (host(main) == null) {
            detach(main);
        }
    }

    long defaultStackBytes() {
        return defaultStackBytes;
    }

    /** Runs something on a new thread, which is blocked. It throws {@link OutOfMemoryError} if the host has no room. */
    synchronized void start(GuestThread thread, long stackBytes, String name, boolean daemon, Runnable body) {
        launch(thread, stackBytes, name, body, () -> nonDaemons -= daemon ? 0 : 1);
        nonDaemons += daemon ? 0 : 1;
    }

    /** Waits until only daemons are left beside the main thread. This is a safepoint. */
    void awaitNonDaemons(GuestThread main) {
        main.waits.uninterruptibly(() -> {
            synchronized (this) {
                while (nonDaemons > 0) {
                    wait();
                }
            }
        });
    }

    /** Lets others find a thread by its mutator's id. */
    void add(GuestThread thread) {
        byId.put(thread.mutator.id(), thread);
    }

    void detach(GuestThread thread) {
        byId.remove(thread.mutator.id());
        thread.detach();
    }

    @Nullable
    GuestThread withId(int mutatorId) {
        return byId.get(mutatorId);
    }

    List<GuestThread> all() {
        return List.copyOf(byId.values());
    }

    synchronized @Nullable Thread host(GuestThread thread) {
        return hosts.get(thread);
    }

    JavaThreads.Fields fields(Machine machine) {
        JavaThreads.Fields known = fields;
        if (known == null) {
            known = JavaThreads.Fields.of(machine.classes());
            fields = known;
        }
        return known;
    }

    /** @param afterwards runs under this object's lock; a thread that it leaves among the hosts is detached */
    private synchronized void launch(
            GuestThread thread, long stackBytes, String name, Runnable body, Runnable afterwards) {
        Runnable life = () -> {
            try {
                thread.mutator.endBlocking();
                body.run();
            } catch (RuntimeException | Error e) {
                end(e);
            }
            leave(thread, afterwards);
        };
        Thread host = new Thread(null, life, name, HOST_STACK_FACTOR * stackBytes + HOST_STACK_RESERVE_BYTES, false);
        host.setDaemon(true);
        host.setUncaughtExceptionHandler((_, failure) -> end(failure));
        if (cause != null) {
            thread.waits.cancel();
            ending.add(host);
        }
        host.start();
        hosts.put(thread, host);
    }

    private void leave(GuestThread thread, Runnable afterwards) {
        synchronized (this) {
            afterwards.run();
            notifyAll();
            if (!hosts.containsKey(thread)) {
                return;
            }
        }
        try {
            detach(thread);
        } finally {
            synchronized (this) {
                hosts.remove(thread);
            }
        }
    }

    private synchronized void end(Throwable reason) {
        if (cause == null) {
            cause = reason;
            hosts.forEach((thread, host) -> {
                if (thread.waits.cancel()) {
                    ending.add(host);
                }
            });
            notifyAll();
        }
    }

    private void awaitEnding() {
        for (Thread host = nextEnding(); host != null; host = nextEnding()) {
            awaitUninterruptibly(host::join);
        }
    }

    private synchronized @Nullable Thread nextEnding() {
        return ending.isEmpty() ? null : ending.removeLast();
    }

    private static void awaitUninterruptibly(Waits.Wait wait) {
        try {
            wait.run();
        } catch (InterruptedException _) {
            awaitUninterruptibly(wait);
            Thread.currentThread().interrupt();
        }
    }
}
