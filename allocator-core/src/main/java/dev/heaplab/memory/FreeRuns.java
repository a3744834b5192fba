package dev.heaplab.memory;

/**
 * Finds the lowest run of pages that are not in a set, in logarithmic time: a segment tree with a leaf for each 64
 * pages. It covers only as much as has been used; all pages beyond it count as free.
 */
final class FreeRuns {
    private final PageSet held;
    private int leaves = 1;
    // For each node: the free pages at its start, those at its end, and its longest run. Node 1 is the root.
    private int[] leading = {0, 64};
    private int[] trailing = {0, 64};
    private int[] longest = {0, 64};

    FreeRuns(PageSet held) {
        this.held = held;
    }

    /** The first page of the lowest free run of this length. */
    int lowest(int pages) {
        if (longest[1] < pages) {
            return 64 * leaves - trailing[1];
        }
        int node = 1;
        int first = 0;
        for (int half = 32 * leaves; node < leaves; half >>= 1) {
            node *= 2;
            if (longest[node] < pages) {
                if (trailing[node] + leading[node + 1] >= pages) {
                    return first + half - trailing[node];
                }
                node++;
                first += half;
            }
        }
        long starts = ~held.word(node - leaves);
        for (int length = 1; length < pages; length++) {
            starts &= starts >>> 1;
        }
        return first + Long.numberOfTrailingZeros(starts);
    }

    /** Catches up with a change of the set in this range. */
    void update(int from, int to) {
        int low = from >> 6;
        int high = (to - 1) >> 6;
        if (high >= leaves) {
            leaves = 2 * Integer.highestOneBit(high);
            leading = new int[2 * leaves];
            trailing = new int[2 * leaves];
            longest = new int[2 * leaves];
            low = 0;
            high = leaves - 1;
        }
        boolean changed = false;
        for (int leaf = low; leaf <= high; leaf++) {
            changed |= summarise(leaves + leaf, held.word(leaf));
        }
        low += leaves;
        high += leaves;
        for (int half = 64; changed && low > 1; half *= 2) {
            low >>= 1;
            high >>= 1;
            changed = false;
            for (int node = low; node <= high; node++) {
                changed |= join(node, half);
            }
        }
    }

    private boolean summarise(int node, long word) {
        int most = 0;
        for (long free = ~word; free != 0; ) {
            free >>>= Long.numberOfTrailingZeros(free);
            most = Math.max(most, Long.numberOfTrailingZeros(~free));
            free &= free + 1;
        }
        return set(node, Long.numberOfTrailingZeros(word), Long.numberOfLeadingZeros(word), most);
    }

    private boolean join(int node, int half) {
        int left = 2 * node;
        int right = left + 1;
        return set(
                node,
                leading[left] + (leading[left] == half ? leading[right] : 0),
                trailing[right] + (trailing[right] == half ? trailing[left] : 0),
                Math.max(Math.max(longest[left], longest[right]), trailing[left] + leading[right]));
    }

    /** False if the node is as it was, and so are those above it. */
    private boolean set(int node, int atStart, int atEnd, int most) {
        int difference = (leading[node] ^ atStart) | (trailing[node] ^ atEnd) | (longest[node] ^ most);
        leading[node] = atStart;
        trailing[node] = atEnd;
        longest[node] = most;
        return difference != 0;
    }
}
