// Volatile fields of every width.
import static suite.Show.show;

volatile boolean z;
volatile byte b;
volatile char c;
volatile short s;
volatile int i;
volatile long l;
volatile float f;
volatile double d;
volatile Object o;
static volatile Object shared;

void main() {
    z = !z;
    b--;
    c--;
    s--;
    i--;
    l--;
    f--;
    d--;
    o = new int[] {1};
    shared = new long[] {2};
    System.gc();
    show(z, b, c + 0, s, i, l, f, d, o, shared);
}
