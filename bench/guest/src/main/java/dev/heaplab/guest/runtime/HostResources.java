package dev.heaplab.guest.runtime;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The open files and other things of the host that a guest knows by number. They end with the guest. Thread-safe. */
public final class HostResources implements AutoCloseable {
    /** Something that needs closing. */
    public interface Resource {
        void close();
    }

    private final Map<Long, Resource> open = new ConcurrentHashMap<>();

    /** The numbers that are given out lie above those of file descriptors. */
    private final AtomicLong last = new AtomicLong(Integer.MAX_VALUE);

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

    @Override
    public void close() {
        open.values().forEach(Resource::close);
        open.clear();
    }
}
