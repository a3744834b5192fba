package dev.heaplab.header;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.header.Stage.Actor;
import dev.heaplab.header.Stage.Setup;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.BrokenHeapException;
import dev.heaplab.heap.GlobalRoot;
import dev.heaplab.heap.HeapReference;
import dev.heaplab.heap.LockState;
import dev.heaplab.heap.Mutator;
import dev.heaplab.layout.Kind;
import dev.heaplab.layout.MarkWord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LocksTest {
    @ParameterizedTest
    @MethodSource("dev.heaplab.header.Stage#setups")
    void locksExcludeAndHashesAgreeUnderContentionAndCollections(Setup setup) throws Exception {
        int threads = 4;
        int rounds = 3000;
        try (Stage s = new Stage(setup)) {
            List<GlobalRoot> cells =
                    IntStream.range(0, 60).mapToObj(_ -> s.newCell()).toList();
            Map<GlobalRoot, Integer> hashes = new ConcurrentHashMap<>();
            CyclicBarrier together = new CyclicBarrier(threads);
            List<Actor> actors = IntStream.range(0, threads)
                    .mapToObj(seed -> s.start(m -> {
                        Random random = new Random(seed);
                        for (int round = 0; round < rounds; round++) {
                            if (round % (rounds / cells.size()) == 0) {
                                m.blocking(together::await);
                            }
                            GlobalRoot root = cells.get(round * cells.size() / rounds);
                            if (random.nextInt(100) == 0) {
                                int hash = s.heap.identityHash(m, root.get());
                                assertThat(hashes.computeIfAbsent(root, _ -> hash))
                                        .isEqualTo(hash);
                            }
                            increment(s, m, root, random);
                        }
                    }))
                    .toList();
            for (Actor actor : actors) {
                s.join(actor);
            }
            s.collect();

            assertThat(cells).allMatch(root -> s.value.getLong(root.get()) == threads * rounds / cells.size());
            hashes.forEach((root, hash) ->
                    assertThat(s.heap.identityHash(s.main, root.get())).isEqualTo(hash));
            assertThat(s.locks.statistics().monitors()).isZero();
        }
    }

    /** Between the read and the write lies whatever might let another mutator in. */
    private static void increment(Stage s, Mutator m, GlobalRoot root, Random random) throws InterruptedException {
        int locked = s.locks.lock(m, s.locks.lock(m, root.get()));
        if (random.nextInt(100) == 0) {
            locked = s.locks.await(m, locked, 1000);
        }
        long before = s.value.getLong(locked);
        s.locks.unlock(m, locked);
        switch (random.nextInt(1000)) {
            case 0 -> s.heap.collect(m);
            case 1, 2 -> s.heap.collectYoung(m);
            case 3, 4, 5, 6, 7, 8, 9 -> LockSupport.parkNanos(1);
            default -> s.cell.allocate(m);
        }
        s.value.setLong(root.get(), before + 1);
        s.locks.unlock(m, root.get());
    }

    @ParameterizedTest
    @MethodSource("dev.heaplab.header.Stage#setups")
    void aContenderCountsAsStoppedAndGetsTheMovedObject(Setup setup) throws Exception {
        try (Stage s = new Stage(setup)) {
            GlobalRoot root = s.newCell();
            s.locks.lock(s.main, root.get());
            Actor contender = s.start(m -> {
                Thread.currentThread().interrupt();
                int ref = s.locks.lock(m, root.get());
                assertThat(Thread.interrupted()).isTrue();
                assertThat(ref).isEqualTo(root.get());
                assertThat(s.value.getLong(ref)).isEqualTo(7);
                s.locks.unlock(m, ref);
            });
            s.untilInflated(root);
            int hash = s.heap.identityHash(s.main, root.get());
            s.collect();
            assertThat(s.locks.state(root.get())).isEqualTo(LockState.INFLATED);
            s.value.setLong(root.get(), 7);
            s.locks.unlock(s.main, root.get());
            s.join(contender);

            assertThat(s.locks.state(root.get())).isEqualTo(LockState.UNLOCKED);
            assertThat(s.heap.identityHash(s.main, root.get())).isEqualTo(hash);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"compact", Stage.BIASED})
    void manyLocksAreHeldAtOnceAndReleasedInAnyOrder(String layout) {
        int count = 20_000;
        try (Stage s = new Stage("semispace", layout)) {
            ArrayType arrays = s.heap.arrayType(Kind.REF);
            GlobalRoot all = s.heap.newRoot("all");
            all.set(arrays.allocate(s.main, count));
            List<Integer> holds = new ArrayList<>();
            for (int index = 0; index < count; index++) {
                int ref = s.cell.allocate(s.main);
                arrays.setRef(s.main, all.get(), index, ref);
                holds.addAll(Collections.nCopies(index == 5 ? 70_000 : 1 + index % 3, index));
            }
            Collections.shuffle(holds, new Random(1));
            holds.forEach(index -> s.locks.lock(s.main, arrays.getRef(s.main, all.get(), index)));
            s.heap.collect(s.main);
            Collections.shuffle(holds, new Random(2));
            holds.forEach(index -> s.locks.unlock(s.main, arrays.getRef(s.main, all.get(), index)));

            s.heap.verify(s.main);
            assertThat(holds).noneMatch(index -> s.locks.holdsLock(s.main, arrays.getRef(s.main, all.get(), index)));
        }
    }

    @Test
    void anObjectIsARootForAsLongAsItIsLocked() {
        try (Stage s = new Stage("semispace", "compact")) {
            int ref = s.locks.lock(s.main, s.cell.allocate(s.main));
            HeapReference weak = s.heap.newReference(HeapReference.Strength.WEAK, ref, null);
            s.collect();
            assertThat(s.locks.state(weak.get(s.main))).isEqualTo(LockState.THIN);
            s.locks.unlock(s.main, weak.get(s.main));
            s.collect();
            assertThat(weak.isCleared()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"compact", Stage.BIASED})
    void onlyTheHolderMayUnlockWaitOrNotify(String layout) throws Exception {
        try (Stage s = new Stage("semispace", layout)) {
            GlobalRoot root = s.newCell();
            Stage.Script refused = m -> {
                int ref = root.get();
                assertThat(s.locks.holdsLock(m, ref)).isFalse();
                assertThatThrownBy(() -> s.locks.unlock(m, ref)).isInstanceOf(IllegalMonitorStateException.class);
                assertThatThrownBy(() -> s.locks.await(m, ref)).isInstanceOf(IllegalMonitorStateException.class);
                assertThatThrownBy(() -> s.locks.notify(m, ref)).isInstanceOf(IllegalMonitorStateException.class);
                assertThatThrownBy(() -> s.locks.notifyAll(m, ref)).isInstanceOf(IllegalMonitorStateException.class);
            };
            refused.run(s.main);
            s.locks.lock(s.main, root.get());
            s.join(s.start(refused));
            s.locks.unlock(s.main, root.get());
            refused.run(s.main);
            assertThatThrownBy(() -> s.locks.lock(s.main, 0)).isInstanceOf(NullPointerException.class);
            assertThatThrownBy(() -> s.locks.unlock(s.main, 0)).isInstanceOf(NullPointerException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"compact", Stage.BIASED})
    void aMutatorThatClosesReleasesItsLocksAndTakesNoMore(String layout) throws Exception {
        try (Stage s = new Stage("semispace", layout)) {
            GlobalRoot contended = s.newCell();
            GlobalRoot quiet = s.newCell();
            s.locks.lock(s.main, s.locks.lock(s.main, contended.get()));
            s.locks.lock(s.main, quiet.get());
            Actor heir = s.start(m -> {
                s.locks.lock(m, contended.get());
                s.locks.lock(m, quiet.get());
                s.heap.collect(m);
            });
            s.untilInflated(contended);
            s.main.close();
            heir.task().get();

            assertThat(s.locks.state(contended.get())).isEqualTo(LockState.UNLOCKED);
            assertThatThrownBy(() -> s.locks.lock(s.main, quiet.get())).hasMessage("this mutator is closed");
        }
    }

    @ParameterizedTest
    @ValueSource(classes = {IllegalStateException.class, BrokenHeapException.class})
    void aHeapThatClosesOrBreaksFailsThoseThatWait(Class<? extends Throwable> failure) throws Exception {
        try (Stage s = new Stage("semispace", "compact")) {
            GlobalRoot locked = s.newCell();
            GlobalRoot awaited = s.newCell();
            s.locks.lock(s.main, locked.get());
            List<Actor> actors = List.of(
                    s.start(m -> s.locks.lock(m, locked.get())),
                    s.start(m -> s.locks.await(m, s.locks.lock(m, awaited.get()))));
            s.untilInflated(locked);
            s.untilInflated(awaited);
            if (failure == IllegalStateException.class) {
                s.heap.close();
            } else {
                s.heap.newRoot("dangling").set(1);
                assertThatThrownBy(s::collect).isInstanceOf(failure);
            }
            for (Actor actor : actors) {
                assertThatThrownBy(actor.task()::get).hasCauseInstanceOf(failure);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {MarkWord.UNLOCKED, MarkWord.THIN, MarkWord.INFLATED})
    void theVerifierFindsLockBitsThatDisagreeWithTheLockStacks(long wrongBits) {
        try (Stage s = new Stage("semispace", "compact")) {
            int ref = s.newCell().get();
            if (wrongBits == MarkWord.UNLOCKED) {
                s.locks.lock(s.main, ref);
            }
            long wrong = MarkWord.withLockBits(s.heap.markWord(ref), wrongBits);
            s.heap.model().memory().putLong(s.heap.addressOf(ref), wrong);

            assertThatThrownBy(() -> s.heap.verify(s.main))
                    .isInstanceOf(BrokenHeapException.class)
                    .hasMessageContaining(wrongBits == MarkWord.INFLATED ? "has a monitor" : "on a lock stack");
        }
    }
}
