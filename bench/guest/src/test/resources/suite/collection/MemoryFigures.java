// Runtime's figures are ordered, and follow a large array.
import static suite.Show.show;

byte[] held;

long used() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
}

void main() {
    Runtime runtime = Runtime.getRuntime();
    long before = used();
    held = new byte[3 << 20];
    long during = used();
    held = null;
    long after = used();
    show(
            during - before > 2 << 20,
            during - after > 2 << 20,
            runtime.freeMemory() <= runtime.totalMemory(),
            runtime.totalMemory() <= runtime.maxMemory(),
            runtime.availableProcessors() > 0);
}
