package dev.heaplab.alloc.contract;

import dev.heaplab.alloc.ThreadAllocator;
import dev.heaplab.memory.MemoryProbe;
import dev.heaplab.verdict.Contract;
import dev.heaplab.verdict.FieldProbe;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A schedule of two threads that its seed fixes. One stops in the middle of a call, just before a chosen access, and the
 * other makes a few whole calls meanwhile. If that one has to wait for the first, the first goes on.
 */
final class Preemption implements MemoryProbe {
    /** A thread that has neither ended nor blocked after this long is taken to spin on a lock. */
    private static final long SPIN_NANOS = 5_000_000;

    private static final int MAX_LIVE = 12;

    enum Call {
        ALLOCATE,
        FREE_NEWEST,
        FREE_SECOND_NEWEST
    }

    /** @param access how many accesses, or only those that are no plain read, come before the stop */
    record Race(Call call, long sizeBytes, int access, boolean countsReads, List<Call> meanwhile) {
        private static final List<List<Call>> BURSTS = List.of(
                List.of(Call.ALLOCATE),
                List.of(Call.FREE_NEWEST),
                List.of(Call.ALLOCATE, Call.FREE_NEWEST),
                List.of(Call.FREE_NEWEST, Call.FREE_NEWEST, Call.FREE_NEWEST),
                List.of(Call.ALLOCATE, Call.ALLOCATE, Call.FREE_SECOND_NEWEST));

        static Race random(RandomGenerator random, long sizeBytes) {
            return new Race(
                    random.nextBoolean() ? Call.ALLOCATE : Call.FREE_NEWEST,
                    sizeBytes,
                    random.nextInt(random.nextInt(4) == 0 ? 24 : 3),
                    random.nextInt(4) == 0,
                    BURSTS.get(random.nextInt(BURSTS.size())));
        }

        Stream<Race> simpler() {
            return Stream.of(new Race(call, sizeBytes, access, countsReads, List.of()));
        }
    }

    private final Subject subject;
    private final Journal journal;
    private final ThreadAllocator[] handles;
    private final List<Long> live = new ArrayList<>();
    private final Thread first = Thread.currentThread();
    private final ExecutorService executor = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("contract").daemon().factory());
    private volatile @Nullable Thread second;
    private @Nullable Race pending;
    private @Nullable Future<?> burst;
    private int accesses;

    private Preemption(Subject subject) {
        this.subject = subject;
        this.journal = new Journal(subject.shadow());
        this.handles = new ThreadAllocator[] {subject.attach(), subject.attach()};
    }

    static void run(Subject subject, List<Race> races) {
        Preemption schedule = new Preemption(subject);
        try {
            schedule.journal.explain(() -> {
                FieldProbe.during(subject.memory(), schedule, () -> races.forEach(schedule::perform));
                subject.verify();
            });
        } finally {
            schedule.executor.shutdownNow();
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public void before(Access access, long address, long lengthBytes) {
        Race race = Thread.currentThread() == first ? pending : null;
        if (race != null && (race.countsReads || access != Access.READ) && accesses++ == race.access) {
            pending = null;
            journal.note(
                    "  thread 1 stops before its %s of %s",
                    access, address == 0 ? "a field" : "0x" + Long.toHexString(address));
            letSecondRun(race);
            journal.note("  thread 1 goes on");
        }
    }

    private void perform(Race race) {
        accesses = 0;
        pending = race.meanwhile.isEmpty() ? null : race;
        make(0, race.call, race.sizeBytes);
        pending = null;
        if (burst != null) {
            Threads.await(burst, Contract.PATIENCE);
            burst = null;
        }
    }

    private void letSecondRun(Race race) {
        second = null;
        Future<?> calls = executor.submit(() -> {
            second = Thread.currentThread();
            race.meanwhile.forEach(call -> make(1, call, race.sizeBytes));
            LockSupport.unpark(first);
        });
        burst = calls;
        for (long start = System.nanoTime(); !calls.isDone(); LockSupport.parkNanos(20_000)) {
            Thread other = second;
            if (other == null) {
                start = System.nanoTime();
            } else if (other.getState() != Thread.State.RUNNABLE || System.nanoTime() - start > SPIN_NANOS) {
                return;
            }
        }
    }

    private void make(int thread, Call call, long sizeBytes) {
        Shadow shadow = subject.shadow();
        String name = thread == 0 ? "thread 1" : "    thread 2";
        long block = takeToFree(call);
        if (block != 0) {
            journal.note("%s: free(0x%x)", name, block);
            shadow.free(handles[thread], block);
            return;
        }
        block = journal.call(() -> shadow.allocate(handles[thread], sizeBytes), "%s: allocate(%d)", name, sizeBytes);
        synchronized (live) {
            if (block != 0) {
                live.add(block);
            }
        }
    }

    /** The block to free, or 0 to allocate. */
    private long takeToFree(Call call) {
        synchronized (live) {
            int back = call == Call.FREE_SECOND_NEWEST ? 2 : call == Call.FREE_NEWEST || live.size() > MAX_LIVE ? 1 : 0;
            return back == 0 || back > live.size() ? 0 : live.remove(live.size() - back);
        }
    }
}
