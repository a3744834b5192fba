// A recursion without loops or allocation, which would not end by itself, lets another thread collect.
import static suite.Crowd.collect;
import static suite.Crowd.start;
import static suite.Show.show;

volatile boolean stop;
volatile boolean deep;

void main() throws Exception {
    Thread thread = start("recursion", () -> show(descend(new int[] {5}, 200)));
    while (!deep) {
        Thread.yield();
    }
    collect();
    stop = true;
    thread.join();
}

int descend(int[] kept, int depth) {
    if (depth == 0 || stop) {
        deep = true;
        return kept[0];
    }
    return descend(kept, depth - 1) & descend(kept, depth - 1) & kept[0];
}
