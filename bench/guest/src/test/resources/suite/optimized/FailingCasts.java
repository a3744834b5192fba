// Code after a cast that must fail is translated too, though its types make no sense.
import static suite.Show.perform;

void main() {
    for (int round = 0; round < 3; round++) {
        perform(() -> {
            Object text = "text";
            ((int[]) text)[0] = 1;
        });
        perform(() -> {
            Object longs = new long[1];
            ((int[]) longs)[0] = 1;
        });
        perform(() -> {
            Object ints = new int[1];
            ((Object[]) ints)[0] = "text";
        });
        perform(() -> {
            Object plain = new Object();
            ((Object[]) plain)[0] = plain;
        });
    }
}
