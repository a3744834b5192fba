// Reading a static collects, because it initialises a class.
import static suite.Show.moved;
import static suite.Show.show;

static class Read {
    static int x = moved(1);
}

static class Written {
    static Object o;

    static {
        System.gc();
    }
}

static class Called {
    static {
        System.gc();
    }

    static Object id(Object o) {
        return o;
    }
}

static class Made {
    static {
        System.gc();
    }

    public String toString() {
        return "made";
    }
}

void main() {
    int[] local = {1};
    show(new int[] {2}, Read.x, local);
    Written.o = new int[] {3};
    show(Written.o, Called.id(new int[] {4}));
    show(new int[] {5}, new Made(), local);
}
