package dev.heaplab.heap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.heap.Revocations.Remedy;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RevocationsTest {
    private final Revocations revocations = new Revocations();

    @Test
    void aRebiasThatLastedIsRepeatedAndOneThatDidNotEndsBiasing() {
        long later = Revocations.DECAY_NANOS;
        assertThat(bulkRemediesOfTwenty(1, 0)).containsExactly(Remedy.BULK_REBIAS);
        assertThat(bulkRemediesOfTwenty(2, 0)).containsExactly(Remedy.BULK_REBIAS);
        assertThat(bulkRemediesOfTwenty(1, later)).containsExactly(Remedy.BULK_REBIAS);
        assertThat(bulkRemediesOfTwenty(1, 2 * later - 1)).containsExactly(Remedy.BULK_REVOKE);
    }

    private List<Remedy> bulkRemediesOfTwenty(int type, long nowNanos) {
        return Stream.generate(() -> revocations.count(type, nowNanos))
                .limit(20)
                .filter(remedy -> remedy != Remedy.SINGLE)
                .toList();
    }
}
