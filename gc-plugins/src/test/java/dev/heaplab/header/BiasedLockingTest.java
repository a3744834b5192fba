package dev.heaplab.header;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.header.Stage.Actor;
import dev.heaplab.heap.GlobalRoot;
import dev.heaplab.heap.LockState;
import dev.heaplab.heap.LockStatistics;
import dev.heaplab.heap.Mutator;
import dev.heaplab.layout.MarkWord;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BiasedLockingTest {
    @Test
    void theFirstToLockKeepsTheBiasInJdk8sBits() {
        try (Stage s = new Stage("semispace", Stage.BIASED)) {
            GlobalRoot root = s.newCell();
            assertThat(s.heap.markWord(root.get())).isEqualTo(0b101);
            assertThat(s.locks.state(root.get())).isEqualTo(LockState.BIASABLE);
            touch(s, s.main, List.of(root, root));
            assertThat(s.heap.markWord(root.get())).isEqualTo((long) s.main.id() << 10 | 0b101);
            s.collect();

            assertThat(s.locks.state(root.get())).isEqualTo(LockState.BIASED);
            assertThat(s.locks.holdsLock(s.main, root.get())).isFalse();
            assertThat(s.locks.statistics().revocations()).isZero();
        }
    }

    @Test
    void aHashTakesThePlaceOfTheBiasAndLeavesTheLockHeld() throws Exception {
        try (Stage s = new Stage("semispace", Stage.BIASED)) {
            GlobalRoot own = s.newCell();
            GlobalRoot foreign = s.newCell();
            s.locks.lock(s.main, own.get());
            s.locks.lock(s.main, foreign.get());
            int hash = s.heap.identityHash(s.main, own.get());
            assertThat(s.heap.markWord(own.get())).isEqualTo((long) hash << 8);
            assertThat(s.locks.statistics().revocations()).isZero();
            s.join(s.start(m -> s.heap.identityHash(m, foreign.get())));

            assertThat(s.locks.statistics().revocations()).isEqualTo(1);
            assertThat(s.locks.state(foreign.get())).isEqualTo(LockState.THIN);
            s.locks.unlock(s.main, foreign.get());
            assertThat(s.locks.state(foreign.get())).isEqualTo(LockState.UNLOCKED);
        }
    }

    @Test
    void twentyRevocationsRebiasATypeAndFortyEndItsBiasing() throws Exception {
        try (Stage s = new Stage("semispace", Stage.BIASED)) {
            List<GlobalRoot> cells =
                    IntStream.range(0, 100).mapToObj(_ -> s.newCell()).toList();
            GlobalRoot held = s.newCell();
            GlobalRoot ofOtherType = s.heap.newRoot("other");
            ofOtherType.set(s.heap.defineType("Other").allocate(s.main));
            touch(s, s.main, cells);
            s.locks.lock(s.main, held.get());
            s.locks.lock(s.main, ofOtherType.get());

            s.join(s.start(m -> touch(s, m, cells)));
            assertThat(s.locks.statistics()).isEqualTo(new LockStatistics(0, 0, 20, 1, 0));
            assertThat(cells.subList(0, 19)).allMatch(root -> s.locks.state(root.get()) == LockState.UNLOCKED);
            assertThat(cells.subList(19, 100)).allMatch(root -> s.locks.state(root.get()) == LockState.BIASED);
            assertThat(s.heap.markWord(held.get())).isEqualTo((long) s.main.id() << 10 | 1 << 8 | 0b101);
            s.collect();

            touch(s, s.main, cells);
            assertThat(s.locks.statistics()).isEqualTo(new LockStatistics(0, 0, 40, 1, 1));
            assertThat(cells).allMatch(root -> s.locks.state(root.get()) == LockState.UNLOCKED);
            assertThat(s.locks.state(held.get())).isEqualTo(LockState.THIN);
            assertThat(s.locks.state(s.locks.lock(s.main, s.newCell().get()))).isEqualTo(LockState.THIN);
            assertThat(s.locks.state(ofOtherType.get())).isEqualTo(LockState.BIASED);
            assertThat(MarkWord.biasEpoch(s.heap.markWord(ofOtherType.get()))).isZero();
            s.collect();
        }
    }

    @Test
    void aBulkRebiasDoesNotGiveAwayTheHeldLockThatCausedIt() throws Exception {
        try (Stage s = new Stage("semispace", Stage.BIASED)) {
            List<GlobalRoot> cells =
                    IntStream.range(0, 20).mapToObj(_ -> s.newCell()).toList();
            touch(s, s.main, cells);
            s.locks.lock(s.main, cells.getLast().get());
            Actor contender = s.start(m -> touch(s, m, cells));
            s.untilInflated(cells.getLast());

            assertThat(s.locks.statistics().bulkRebiases()).isEqualTo(1);
            s.collect();
            s.locks.unlock(s.main, cells.getLast().get());
            s.join(contender);
        }
    }

    private static void touch(Stage s, Mutator mutator, List<GlobalRoot> roots) {
        roots.forEach(root -> s.locks.unlock(mutator, s.locks.lock(mutator, root.get())));
    }
}
