// Held, re-entered and awaited locks, and identity hashes, outlast collections by other threads.
import static suite.Crowd.collect;
import static suite.Crowd.litter;
import static suite.Crowd.start;
import static suite.Crowd.together;
import static suite.Crowd.until;
import static suite.Show.perform;
import static suite.Show.show;

boolean open;

void main() throws Exception {
    Object[] objects = Stream.generate(Object::new).limit(50).toArray();
    int[][] hashes = new int[3][objects.length];
    together(3, index -> {
        for (int at = 0; at < objects.length; at++) {
            synchronized (objects[(at + index) % objects.length]) {
                hashes[index][at] = objects[at].hashCode();
                litter(20);
            }
        }
    });
    Thread waiter = start("waiter", () -> {
        synchronized (objects[0]) {
            synchronized (objects[1]) {
                synchronized (objects[1]) {
                    while (!open) {
                        objects[1].wait();
                    }
                }
                show(Thread.holdsLock(objects[0]), Thread.holdsLock(objects[1]));
            }
        }
    });
    until(Thread.State.WAITING, waiter);
    collect();
    perform(objects[0]::notify);
    synchronized (objects[1]) {
        open = true;
        objects[1].notify();
        collect();
    }
    waiter.join();
    int[] now = Arrays.stream(objects).mapToInt(System::identityHashCode).toArray();
    show(Arrays.stream(hashes).allMatch(seen -> Arrays.equals(seen, now)));
}
