// A local that only a handler reads survives, with its latest value.
import static suite.Show.moved;
import static suite.Show.show;

void fail() {
    System.gc();
    throw new IllegalStateException();
}

void main() {
    int[] kept = {1};
    try {
        System.gc();
        kept = new int[] {2};
        fail();
        kept = null;
    } catch (IllegalStateException e) {
        show(kept);
    }
    int[] other = {3};
    int[] none = null;
    try {
        other = moved(new int[] {4});
        none[0]++;
        other = null;
    } catch (NullPointerException e) {
        System.gc();
        show(other);
    }
}
