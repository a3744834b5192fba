package dev.heaplab.alloc.contract;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * One step of a sequence. Any action is possible in any state, so a failing sequence shrinks freely.
 *
 * @param handle which of the sequence's handles acts
 * @param block picks a block that is live, or one that was freed, counted from the newest
 */
record Action(Kind kind, int handle, int block, long sizeBytes, long alignment) {
    static final int HANDLES = 3;

    /** What a step does, and how often it is drawn. */
    enum Kind {
        ALLOCATE(60),
        FREE(60),
        ALLOCATE_ALIGNED(16),
        ALLOCATE_ZEROED(16),
        REALLOCATE(24),
        FREE_TWICE(6),
        FREE_INTERIOR(6),
        FLUSH(4),
        REATTACH(2),
        RESET(1),
        /** Allocates until there is no room. */
        FILL(0),
        /** Frees a block, and must get one of the same size. */
        RECYCLE(0),
        /** Frees all but two blocks, and most pages must go back. */
        FREE_NEARLY_ALL(0);

        private final int weight;

        Kind(int weight) {
            this.weight = weight;
        }
    }

    private static final List<Kind> DECK = Arrays.stream(Kind.values())
            .flatMap(kind -> Stream.generate(() -> kind).limit(kind.weight))
            .toList();
    private static final long[] ALIGNMENTS = {8, 8, 8, 1, 16, 32, 64, 512, 4096, 16384};

    static Action of(Kind kind, long sizeBytes, long alignment) {
        return new Action(kind, 0, 0, sizeBytes, alignment);
    }

    static Action of(Kind kind, long sizeBytes) {
        return of(kind, sizeBytes, 8);
    }

    static Action random(RandomGenerator random) {
        int draw = random.nextInt(21);
        long sizeBytes = random.nextLong(draw < 12 ? 129 : draw < 18 ? 5_000 : draw < 20 ? 70_000 : 400_000);
        return new Action(
                DECK.get(random.nextInt(DECK.size())),
                random.nextInt(HANDLES),
                random.nextInt(256),
                sizeBytes,
                ALIGNMENTS[random.nextInt(ALIGNMENTS.length)]);
    }

    Stream<Action> simpler() {
        boolean allocates = kind == Kind.ALLOCATE_ALIGNED || kind == Kind.ALLOCATE_ZEROED || kind == Kind.REALLOCATE;
        return Stream.of(
                new Action(allocates ? Kind.ALLOCATE : kind, handle, block, sizeBytes, alignment),
                new Action(kind, 0, block, sizeBytes, alignment),
                new Action(kind, handle, 0, sizeBytes, alignment),
                new Action(kind, handle, Math.min(block, 1), sizeBytes, alignment),
                new Action(kind, handle, block, sizeBytes, Math.min(alignment, 8)),
                new Action(kind, handle, block, kind == Kind.FILL ? sizeBytes : Math.min(sizeBytes, 8), alignment),
                new Action(kind, handle, block, kind == Kind.FILL ? sizeBytes : sizeBytes / 2, alignment));
    }
}
