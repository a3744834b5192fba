// Only unreachable referents are cleared, and each is queued once.
import static suite.Show.show;

WeakReference<int[]> doomed(ReferenceQueue<int[]> queue) {
    return new WeakReference<>(new int[1], queue);
}

void main() throws Exception {
    ReferenceQueue<int[]> queue = new ReferenceQueue<>();
    int[] kept = {5};
    WeakReference<int[]> alive = new WeakReference<>(kept, queue);
    WeakReference<int[]> dead = doomed(queue);
    System.gc();
    show(
            alive.get() == kept,
            alive.refersTo(kept),
            dead.get(),
            queue.remove() == dead,
            queue.poll(),
            dead.enqueue(),
            alive.enqueue(),
            alive.get(),
            queue.poll() == alive,
            queue.remove(1));
    Reference.reachabilityFence(kept);
}
