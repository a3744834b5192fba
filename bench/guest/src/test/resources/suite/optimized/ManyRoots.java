// Objects that live in a frame give it more references than its variables and operands can hold.
import static suite.Show.show;

/** Its lock keeps it from being inlined. */
static synchronized Object get() {
    return "shared";
}

static void use(Object... values) {
    show(values.length);
}

static void descend() {
    Object[] a = {get(), get(), get(), get(), get(), get(), get(), get(), get(), get(), get(), get()};
    Object[] b = {get(), get(), get(), get(), get(), get(), get(), get(), get(), get(), get(), get()};
    Object[] c = {get(), get(), get(), get(), get(), get(), get(), get(), get(), get(), get(), get()};
    Object[] d = {get(), get(), get(), get(), get(), get(), get(), get(), get(), get(), get(), get()};
    descend();
    use(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11]);
    use(b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7], b[8], b[9], b[10], b[11]);
    use(c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7], c[8], c[9], c[10], c[11]);
    use(d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7], d[8], d[9], d[10], d[11]);
}

void main() {
    try {
        descend();
    } catch (StackOverflowError e) {
        show("overflow");
    }
}
