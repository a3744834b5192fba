// Defaults, stores, and access through a subclass or null.
import static suite.Show.show;

static class Base {
    static boolean z;
    static byte b;
    static char c;
    static short s;
    static int i;
    static long l;
    static float f;
    static double d;
    static Object o;
}

static class Derived extends Base {}

void print() {
    show(Base.z, Base.b, Base.c + 0, Base.s, Base.i, Base.l, Base.f, Base.d, Base.o);
}

void main() {
    print();
    Derived none = null;
    none.z = true;
    Derived.b--;
    Derived.c--;
    Derived.s--;
    Derived.i--;
    Derived.l--;
    Derived.f--;
    Derived.d--;
    Derived.o = new int[] {4};
    System.gc();
    print();
}
