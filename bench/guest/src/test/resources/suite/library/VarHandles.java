// Fields, elements and views of bytes.
import static suite.Show.attempt;
import static suite.Show.show;

static class Cell {
    int count;
    double ratio;
    Object link;
}

void main() throws Exception {
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    VarHandle count = lookup.findVarHandle(Cell.class, "count", int.class);
    VarHandle ratio = lookup.findVarHandle(Cell.class, "ratio", double.class);
    VarHandle link = lookup.findVarHandle(Cell.class, "link", Object.class);
    VarHandle longs = MethodHandles.arrayElementVarHandle(long[].class);
    VarHandle view = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    Cell cell = new Cell();
    long[] array = {1, 2};
    show(
            (int) count.getAndAdd(cell, 3),
            (int) count.getAndBitwiseOr(cell, 4),
            (double) ratio.getAndAdd(cell, 1.5),
            link.compareAndSet(cell, null, "x"),
            (long) longs.getAndSet(array, 1, 9L),
            (int) view.get(new byte[] {0, 1, 2, 3, 4}, 1),
            cell.count,
            cell.ratio,
            cell.link,
            array);
    attempt(() -> (long) longs.get(array, 2));
}
