// Fields of every width, inherited and hidden.
import static suite.Show.moved;
import static suite.Show.show;

static class Base {
    byte b = -1;
    long l = Long.MIN_VALUE;
    Object o = "base";
    char c = 0xffff;
}

static class Derived extends Base {
    boolean z = true;
    short s = -2;
    Object o = "derived";
    float f = 1.5f;
    double d = -2.5;
    int l = 9;
}

void main() {
    Derived x = moved(new Derived());
    x.b += 3;
    x.s *= 300;
    show(x.b, x.l, ((Base) x).l, x.o, ((Base) x).o, x.c + 0, x.z, x.s, x.f, x.d);
}
