// Objects move before and during their constructors.
import static suite.Show.moved;
import static suite.Show.show;

static class Base {
    Object first;

    Base(Object first) {
        System.gc();
        this.first = first;
    }
}

static class Pair extends Base {
    Object early;
    Object second;

    Pair(Object a, Object b) {
        early = new int[] {0};
        super(moved(a));
        second = moved(b);
    }

    public String toString() {
        return "(" + first + " " + second + " " + ((int[]) early).length + ")";
    }
}

void main() {
    for (int i = 0; i < 2; i++) {
        show(new Pair(new Pair(moved("a" + i), null), i == 0 ? moved("b") : new Pair(moved(i), moved(2.0))));
    }
}
