package dev.heaplab.header;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.header.Stage.Actor;
import dev.heaplab.header.Stage.Setup;
import dev.heaplab.heap.GlobalRoot;
import dev.heaplab.heap.LockState;
import dev.heaplab.heap.Mutator;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WaitingTest {
    @ParameterizedTest
    @MethodSource("dev.heaplab.header.Stage#setups")
    void mutatorsTakeTurnsWhileTheirLockMoves(Setup setup) throws Exception {
        int threads = 3;
        int turns = 150;
        try (Stage s = new Stage(setup)) {
            GlobalRoot root = s.newCell();
            List<Actor> actors = IntStream.range(0, threads)
                    .mapToObj(first -> s.start(m -> {
                        for (int turn = first; turn < turns; turn += threads) {
                            int ref = s.locks.lock(m, s.locks.lock(m, root.get()));
                            while (s.value.getLong(ref) != turn) {
                                ref = s.locks.await(m, ref);
                            }
                            s.value.setLong(ref, turn + 1L);
                            s.locks.notifyAll(m, ref);
                            s.locks.unlock(m, ref);
                            if (turn % 20 == 0) {
                                s.heap.collectYoung(m);
                            }
                            s.locks.unlock(m, root.get());
                            assertThat(s.locks.holdsLock(m, root.get())).isFalse();
                        }
                    }))
                    .toList();
            for (Actor actor : actors) {
                s.join(actor);
            }
            assertThat(s.value.getLong(root.get())).isEqualTo(turns);
            assertThat(s.locks.statistics().monitors()).isZero();
        }
    }

    @Test
    void aCancelledMutatorLeavesItsQueueAndItsLoop() throws Exception {
        try (Stage s = new Stage("semispace", "compact")) {
            GlobalRoot root = s.newCell();
            List<Mutator> started = new CopyOnWriteArrayList<>();
            Function<Stage.Script, Actor> doomed = script -> s.start(m -> {
                started.add(m);
                assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> script.run(m));
            });
            Actor waiter = doomed.apply(m -> s.locks.await(m, s.locks.lock(m, root.get())));
            s.untilInflated(root);
            s.locks.lock(s.main, root.get());
            Actor entrant = doomed.apply(m -> s.locks.lock(m, root.get()));
            s.until(() -> started.size() == 2 && started.getLast().isContending());
            Actor spinner = doomed.apply(m -> {
                while (true) {
                    m.safepoint();
                }
            });
            s.until(() -> started.size() == 3);
            assertThat(started.getFirst().isContending()).isFalse();

            started.forEach(Mutator::cancel);
            for (Actor actor : List.of(waiter, entrant, spinner)) {
                s.join(actor);
            }

            assertThat(s.locks.state(root.get())).isEqualTo(LockState.THIN);
            assertThat(s.main.isSafepointRequested()).isFalse();
            s.collect();
        }
    }

    @Test
    void notifyWakesOneWaiterAndTheLongestWaitingFirst() throws Exception {
        try (Stage s = new Stage("semispace", "compact")) {
            GlobalRoot root = s.newCell();
            List<Integer> woken = new CopyOnWriteArrayList<>();
            List<Actor> waiters = new ArrayList<>();
            for (int number = 1; number <= 3; number++) {
                int own = number;
                waiters.add(s.start(m -> {
                    int ref = s.locks.lock(m, root.get());
                    s.value.setLong(ref, own);
                    s.locks.await(m, ref);
                    woken.add(own);
                }));
                s.until(() -> s.value.getLong(root.get()) == own);
            }
            for (int number = 1; number <= 3; number++) {
                s.locks.notify(s.main, s.locks.lock(s.main, root.get()));
                s.locks.unlock(s.main, root.get());
                s.join(waiters.get(number - 1));
                s.collect();
                assertThat(woken).hasSize(number).endsWith(number);
            }
        }
    }

    @Test
    void aTimedWaitEndsAndLeavesNoMonitor() throws Exception {
        try (Stage s = new Stage("semispace", Stage.BIASED)) {
            int ref = s.locks.lock(s.main, s.newCell().get());
            long start = System.nanoTime();
            assertThat(s.locks.await(s.main, ref, 5_000_000)).isEqualTo(ref);

            assertThat(System.nanoTime() - start).isGreaterThanOrEqualTo(5_000_000);
            assertThat(s.locks.state(ref)).isEqualTo(LockState.THIN);
            assertThat(s.locks.statistics().monitors()).isZero();
            assertThatThrownBy(() -> s.locks.await(s.main, ref, -1)).isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void anInterruptedWaiterThrowsWithTheLockHeldAgain() throws Exception {
        try (Stage s = new Stage("semispace", "compact")) {
            GlobalRoot root = s.newCell();
            Actor waiter = s.start(m -> {
                s.locks.lock(m, root.get());
                for (int time = 0; time < 2; time++) {
                    assertThatThrownBy(() -> s.locks.await(m, root.get(), Long.MAX_VALUE))
                            .isInstanceOf(InterruptedException.class);
                    assertThat(Thread.currentThread().isInterrupted()).isFalse();
                    assertThat(s.locks.holdsLock(m, root.get())).isTrue();
                    Thread.currentThread().interrupt();
                }
            });
            s.untilInflated(root);
            s.collect();
            waiter.thread().interrupt();
            s.join(waiter);
        }
    }

    @Test
    void aNotificationIsNotLostToALaterInterrupt() throws Exception {
        try (Stage s = new Stage("semispace", "compact")) {
            GlobalRoot root = s.newCell();
            Actor waiter = s.start(m -> {
                s.locks.await(m, s.locks.lock(m, root.get()));
                assertThat(Thread.interrupted()).isTrue();
            });
            s.untilInflated(root);
            s.locks.notify(s.main, s.locks.lock(s.main, root.get()));
            waiter.thread().interrupt();
            s.locks.unlock(s.main, root.get());
            s.join(waiter);
        }
    }
}
