// Variable handles and field updaters, on neighbouring fields and on statics.
import static suite.Crowd.litter;
import static suite.Crowd.together;
import static suite.Show.show;

static class Cell {
    static long ticks;
    static int[] box;
    byte small;
    short medium;
    long large;
    double real;
    volatile int updated;
    Object any;
}

void main() throws Exception {
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    VarHandle small = lookup.findVarHandle(Cell.class, "small", byte.class);
    VarHandle medium = lookup.findVarHandle(Cell.class, "medium", short.class);
    VarHandle large = lookup.findVarHandle(Cell.class, "large", long.class);
    VarHandle real = lookup.findVarHandle(Cell.class, "real", double.class);
    VarHandle any = lookup.findVarHandle(Cell.class, "any", Object.class);
    VarHandle ticks = lookup.findStaticVarHandle(Cell.class, "ticks", long.class);
    VarHandle box = lookup.findStaticVarHandle(Cell.class, "box", int[].class);
    AtomicIntegerFieldUpdater<Cell> updated = AtomicIntegerFieldUpdater.newUpdater(Cell.class, "updated");
    Cell cell = new Cell();
    ticks.setVolatile(0L);
    box.setRelease(new int[1]);
    together(3, index -> {
        for (int round = 0; round < 300; round++) {
            small.getAndAdd(cell, (byte) 1);
            medium.getAndAdd(cell, (short) 3);
            large.getAndAdd(cell, 1 << 30);
            real.getAndAdd(cell, 1);
            ticks.getAndAdd(2);
            updated.incrementAndGet(cell);
            int[] seen;
            do {
                seen = (int[]) box.getAcquire();
            } while (!box.weakCompareAndSet(seen, new int[] {seen[0] + 1}));
            litter(3);
            VarHandle.fullFence();
        }
    });
    any.set(cell, 4);
    show(small.get(cell), cell.medium, (long) large.getAndAdd(cell, 1), real.get(cell), (int) any.get(cell));
    show(Cell.ticks, Cell.box, cell.updated, large.compareAndExchange(cell, 0, Integer.valueOf(1)));
}
