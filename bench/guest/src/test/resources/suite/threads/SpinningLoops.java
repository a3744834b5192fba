// Loops that neither allocate nor call let another thread collect, and keep their references.
import static suite.Crowd.collect;
import static suite.Crowd.start;
import static suite.Show.show;

volatile boolean stop;
volatile int spinning;

void main() throws Exception {
    long[] results = new long[2];
    Thread plain = start("plain", () -> {
        int[] kept = {7};
        spinning++;
        while (!stop) {}
        results[0] = kept[0];
    });
    while (spinning < 1) {
        Thread.yield();
    }
    Thread nested = start("nested", () -> {
        int[][] kept = {{1, 2}, {3, 4}};
        spinning++;
        do {
            results[1] = 0;
            for (int[] row : kept) {
                for (int cell : row) {
                    results[1] += cell;
                }
            }
        } while (!stop);
    });
    while (spinning < 2) {
        Thread.yield();
    }
    collect();
    stop = true;
    plain.join();
    nested.join();
    show(results);
}
