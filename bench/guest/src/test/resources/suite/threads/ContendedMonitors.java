// Mutual exclusion on an object, on a class and by re-entry, while the objects move.
import static suite.Crowd.litter;
import static suite.Crowd.together;
import static suite.Show.show;

static int shared;

long total;
Object last;

void main() throws Exception {
    shared = 0;
    together(4, index -> {
        for (int round = 0; round < 500; round++) {
            add(index, 2);
            count();
        }
    });
    show(total, shared);
}

synchronized void add(int amount, int depth) {
    long seen = total;
    last = new byte[600];
    total = seen + amount;
    if (depth > 0) {
        add(amount, depth - 1);
    }
}

static synchronized void count() {
    int seen = shared;
    litter(1);
    shared = seen + 1;
}
