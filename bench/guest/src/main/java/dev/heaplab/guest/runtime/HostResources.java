package dev.heaplab.guest.runtime;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** The open files and other things of the host that a guest knows by number. They end with the guest. Thread-safe. */
public final class HostResources implements AutoCloseable {
    /** Something that needs closing. */
    public interface Resource {
        void close();
    }

    private final Map<Long, Resource> open = new ConcurrentHashMap<>();

    /** The numbers that are given out lie above those of file descriptors. */
    private final AtomicLong last = new AtomicLong(Integer.MAX_VALUE);

    private int callsUnderWay;
    private boolean closed;

    public void addDescriptor(int descriptor, Resource resource) {
        open.put((long) descriptor, resource);
    }

    public long add(Resource resource) {
        long number = last.incrementAndGet();
        open.put(number, resource);
        return number;
    }

    public Resource get(long number) {
        return Objects.requireNonNull(open.get(number));
    }

    /** Leaves the closing to the caller. */
    public void forget(long number) {
        open.remove(number);
    }

    /** Runs system calls, under which no descriptor is closed: its number could pass to a file of the host's. */
    public long keepingOpen(LongSupplier calls) {
        begin();
        try {
            return calls.getAsLong();
        } finally {
            end();
        }
    }

    /** Closes them all, now or when the last call that is under way returns. */
    @Override
    public synchronized void close() {
        closed = true;
        closeIfIdle();
    }

    private synchronized void begin() {
        if (closed) {
            throw new CancellationException("the guest has ended");
        }
        callsUnderWay++;
    }

    private synchronized void end() {
        callsUnderWay--;
        closeIfIdle();
    }

    private void closeIfIdle() {
        if (closed && callsUnderWay == 0) {
            open.values().forEach(Resource::close);
            open.clear();
        }
    }
}
