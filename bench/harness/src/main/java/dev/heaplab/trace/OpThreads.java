package dev.heaplab.trace;

/** The thread of each op, four to a word. Ops past the end are thread 0's, so a trace of one thread takes no room. */
final class OpThreads {
    private final PagedLongs words = new PagedLongs();

    int get(int op) {
        return op / 4 < words.size() ? (char) (words.get(op / 4) >>> shift(op)) : 0;
    }

    /** At most once for each op. */
    void set(int op, int thread) {
        if (thread != 0) {
            while (words.size() <= op / 4) {
                words.add(0);
            }
            words.set(op / 4, words.get(op / 4) | ((long) thread << shift(op)));
        }
    }

    private static int shift(int op) {
        return (op & 3) * Character.SIZE;
    }
}
