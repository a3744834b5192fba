// Old objects get young ones through every kind of store.
import static suite.Show.show;

static class Holder {
    Object field;
}

static Object global;

void main() {
    Holder holder = new Holder();
    Object[] stored = new Object[300];
    Object[] copied = new Object[300];
    Object[] filled = new Object[3];
    AtomicReference<Object> atomic = new AtomicReference<>();
    System.gc();
    System.gc();
    holder.field = new int[] {1};
    stored[299] = new int[] {2};
    System.arraycopy(new Object[] {new int[] {3}}, 0, copied, 200, 1);
    Arrays.fill(filled, new int[] {4});
    atomic.compareAndSet(null, new int[] {5});
    global = new int[] {6};
    long bytes = 0;
    for (int i = 0; i < 400; i++) {
        bytes += new byte[16_000].length;
    }
    show(bytes, holder.field, stored[299], copied[200], filled, atomic.get(), global);
}
