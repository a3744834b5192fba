package dev.heaplab.heap;

import dev.heaplab.collector.Pause;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A heap's clock, its totals of pauses, and its observers. */
final class Recorder {
    private final long originNanos = System.nanoTime();
    private final List<HeapObserver> observers = new CopyOnWriteArrayList<>();
    private int collections;
    private long fullCollections;
    private long pauseNanos;
    private long currentStopNanos;
    private long maxPauseNanos;

    void add(HeapObserver observer) {
        observers.add(observer);
    }

    /** Nanoseconds since the heap was created. */
    long now() {
        return System.nanoTime() - originNanos;
    }

    CollectionEvent.Phase time(String name, Runnable work) {
        long start = now();
        work.run();
        return new CollectionEvent.Phase(name, start, now() - start);
    }

    synchronized void beginStop() {
        currentStopNanos = 0;
    }

    synchronized void record(CollectionEvent event) {
        collections++;
        fullCollections += event.scope() == Pause.Scope.FULL ? 1 : 0;
        pauseNanos += event.pauseNanos();
        currentStopNanos += event.pauseNanos();
        maxPauseNanos = Math.max(maxPauseNanos, currentStopNanos);
        tell(observer -> observer.onCollection(event));
    }

    synchronized void tell(Consumer<HeapObserver> call) {
        observers.forEach(call);
    }

    synchronized int collections() {
        return collections;
    }

    synchronized long fullCollections() {
        return fullCollections;
    }

    synchronized long pauseNanos() {
        return pauseNanos;
    }

    synchronized long maxPauseNanos() {
        return maxPauseNanos;
    }
}
