package dev.heaplab.alloc.contract;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/**
 * One step of a random sequence. Any action is possible in any state, so a failing sequence shrinks freely.
 *
 * @param handle which of the sequence's handles acts
 * @param block picks a live block, counted from the oldest, or one that was freed
 */
public record Action(Kind kind, int handle, int block, long sizeBytes, long alignment) {
    static final int HANDLES = 3;

    /** What a step does. */
    public enum Kind {
        ALLOCATE,
        FREE,
        ALLOCATE_ALIGNED,
        ALLOCATE_ZEROED,
        REALLOCATE,
        FREE_TWICE,
        FREE_INTERIOR,
        FLUSH,
        REATTACH,
        RESET
    }

    static Arbitrary<Action> any() {
        Arbitrary<Kind> kinds = Arbitraries.frequency(
                Tuple.of(60, Kind.ALLOCATE),
                Tuple.of(60, Kind.FREE),
                Tuple.of(16, Kind.ALLOCATE_ALIGNED),
                Tuple.of(16, Kind.ALLOCATE_ZEROED),
                Tuple.of(24, Kind.REALLOCATE),
                Tuple.of(6, Kind.FREE_TWICE),
                Tuple.of(6, Kind.FREE_INTERIOR),
                Tuple.of(4, Kind.FLUSH),
                Tuple.of(2, Kind.REATTACH),
                Tuple.of(1, Kind.RESET));
        Arbitrary<Long> sizes = Arbitraries.frequencyOf(
                Tuple.of(12, Arbitraries.longs().between(0, 128)),
                Tuple.of(6, Arbitraries.longs().between(0, 5_000)),
                Tuple.of(2, Arbitraries.longs().between(0, 70_000)),
                Tuple.of(1, Arbitraries.longs().between(30_000, 400_000)));
        return Combinators.combine(
                        kinds,
                        Arbitraries.integers().between(0, HANDLES - 1),
                        Arbitraries.integers().between(0, 255),
                        sizes,
                        Arbitraries.of(8L, 8L, 8L, 1L, 16L, 32L, 64L, 512L, 4096L, 16384L))
                .as(Action::new);
    }

    @Override
    public String toString() {
        return "handle %d: ".formatted(handle)
                + switch (kind) {
                    case ALLOCATE -> "allocate(%d)".formatted(sizeBytes);
                    case ALLOCATE_ALIGNED -> "allocate(%d, %d)".formatted(sizeBytes, alignment);
                    case ALLOCATE_ZEROED -> "allocateZeroed(%d, %d)".formatted(sizeBytes, alignment);
                    case REALLOCATE -> "reallocate(block %d, %d, %d)".formatted(block, sizeBytes, alignment);
                    case FREE -> "free(block %d)".formatted(block);
                    case FREE_TWICE -> "free(freed block %d)".formatted(block);
                    case FREE_INTERIOR -> "free(inside block %d)".formatted(block);
                    case FLUSH -> "flush()";
                    case REATTACH -> "close(), and attach again";
                    case RESET -> "reset the allocator";
                };
    }
}
