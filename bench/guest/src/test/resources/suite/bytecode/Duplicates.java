// The dup forms that assignments as values compile to.
import static suite.Show.show;

int i;
long l;
Object o;
static double d;

void main() {
    int[] ints = {1};
    long[] longs = {2};
    Object[] objects = {null};
    show(
            i = ints[0] += 3,
            l = longs[0]++,
            d = l += 4,
            objects[0] = o = new int[] {5},
            ints[0]--,
            --longs[0],
            l++,
            d--);
    show(i, l, d, ints, longs, objects);
    System.nanoTime();
}
