// Identity hashes and held locks move with their objects.
import static suite.Show.show;

void main() {
    Object[] objects = new Object[20];
    int[] hashes = new int[20];
    Map<Object, Integer> places = new IdentityHashMap<>();
    for (int i = 0; i < 20; i++) {
        objects[i] = i % 2 == 0 ? new Object() : new byte[i];
        hashes[i] = objects[i].hashCode();
        places.put(objects[i], i);
    }
    synchronized (objects[3]) {
        System.gc();
        show(Thread.holdsLock(objects[3]), Thread.holdsLock(objects[4]));
        for (int i = 0; i < 20; i++) {
            show(hashes[i] == objects[i].hashCode(), hashes[i] >= 0, places.get(objects[i]));
        }
    }
    show(System.identityHashCode(null));
}
