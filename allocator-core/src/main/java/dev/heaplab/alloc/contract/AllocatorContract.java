package dev.heaplab.alloc.contract;

import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;
import static dev.heaplab.verdict.ContractViolation.require;

import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.alloc.ThreadAllocator;
import dev.heaplab.alloc.contract.Preemption.Race;
import dev.heaplab.memory.Memory;
import dev.heaplab.verdict.Delays;
import dev.heaplab.verdict.FieldProbe;
import dev.heaplab.verdict.Shrinks;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.Stream;
import net.jqwik.api.Example;

/**
 * The properties that every allocator must have. A test extends this class and implements {@link #plugin()}; jqwik
 * then runs them under every path, and skips those that the plugin's declarations rule out. Those that need several
 * threads are here, and the rest in {@link SequentialContract}.
 */
public abstract class AllocatorContract extends SequentialContract {
    private static final int THREADS = 4;

    protected AllocatorContract() {}

    /** The pool is small enough to run out, and one thread in the middle of it all reads sizes and statistics. */
    @Example
    public void threadsThatSwapBlocksAgreeWithTheShadow() {
        withPool(400 * KIB, subject -> {
            AtomicLongArray slots = new AtomicLongArray(512);
            ThreadAllocator reader = subject.attach();
            long pinned = subject.shadow().allocate(reader, 40);
            long pinnedBytes = reader.usableSize(pinned);
            Threads.run(THREADS + 1, thread -> {
                if (thread < THREADS) {
                    swapBlocks(subject, slots, random("swaps " + thread));
                }
                for (int i = 0; thread == THREADS && i < 20_000; i++) {
                    require(
                            reader.usableSize(pinned) == pinnedBytes,
                            "a block's usable size is steady",
                            "not that at 0x%x",
                            pinned);
                    require(subject.pages().heldBytes() > 0, "a live block lies in held pages", "none is held");
                }
            });
            subject.verify();
            subject.free(reader, subject.shadow().liveBlocks());
            reader.close();
            expectAllPagesBack(subject);
        });
    }

    /** One thread stops in the middle of a call while another makes a few. The seed fixes the whole schedule. */
    @Example
    @Shrinks
    public void callsThatInterruptEachOtherAgreeWithTheShadow() {
        SplittableRandom random = random("preemption");
        long[] sizes = {24, 24, 200, 24, 5000, 24, 100_000};
        List<PathPlugin> paths = paths();
        for (int number = 0; number < effort(42, 63); number++) {
            PathPlugin path = paths.get(number % paths.size());
            long size = sizes[number % sizes.length];
            check(
                    setting(path, 4 * MIB),
                    Stream.generate(() -> Race.random(random, size)).limit(40).toList(),
                    Race::simpler,
                    races -> onInstrumentedPool(path, 4 * MIB, subject -> Preemption.run(subject, races)));
        }
    }

    /** Threads race freely for a few blocks of one size, and are held up at seeded accesses. */
    @Example
    public void noBlockHasTwoOwners() {
        for (PathPlugin path : paths()) {
            check(
                    setting(path, 8 * MIB),
                    () -> onInstrumentedPool(
                            path,
                            8 * MIB,
                            subject -> FieldProbe.during(
                                    subject.memory(),
                                    new Delays(random("delays")),
                                    () -> Threads.run(
                                            THREADS, thread -> holdAndStamp(subject, random("stamps " + thread))))));
        }
    }

    @Example
    public void footprintIsFlatWhileThreadsComeAndGo() {
        needsReuse();
        for (Thread.Builder builder : List.of(Thread.ofPlatform().daemon(), Thread.ofVirtual())) {
            withPool(64 * MIB, subject -> {
                // Each leaves one block behind for good, so that its pages cannot simply be dropped.
                for (int round = 0; round < 100; round++) {
                    Threads.run(builder, 2, _ -> {
                        try (ThreadAllocator handle = subject.attach()) {
                            subject.free(handle, subject.allocate(handle, 1000, 20));
                            subject.allocate(handle, 24, 1);
                        }
                    });
                }
                long peak = subject.pages().budget().peakBytes();
                require(peak <= 768 * KIB, "short threads reuse memory", "200 took %d bytes", peak);
            });
        }
    }

    @Example
    public void aThreadThatOnlyFreesHoardsLittle() {
        needsReuse();
        int producers = THREADS - 1;
        int batches = 40;
        int batchBlocks = 256;
        long blockBytes = 900;
        withPool(64 * MIB, subject -> {
            BlockingQueue<List<Long>> queue = new ArrayBlockingQueue<>(8);
            Threads.run(THREADS, thread -> {
                try (ThreadAllocator handle = subject.attach()) {
                    for (int i = 0; thread < producers && i < batches; i++) {
                        queue.put(subject.allocate(handle, blockBytes, batchBlocks));
                    }
                    for (int i = 0; thread == producers && i < producers * batches; i++) {
                        subject.free(handle, queue.take());
                    }
                }
            });
            long live = (8L + THREADS) * batchBlocks * blockBytes;
            long peak = subject.pages().budget().peakBytes();
            require(
                    peak <= 4 * live,
                    "a thread that only frees hoards little",
                    "with at most %d bytes live, the footprint was %d",
                    live,
                    peak);
        });
    }

    @Example
    public void blocksBecomeReusableWhenTheirOwnerIdlesOrExits() {
        needsReuse();
        for (boolean exits : new boolean[] {false, true}) {
            withPool(MIB, subject -> {
                ThreadAllocator owner = subject.attach();
                ThreadAllocator other = subject.attach();
                List<Long> freed = new ArrayList<>();
                Threads.run(1, _ -> {
                    freed.addAll(subject.fill(owner, 200));
                    if (exits) {
                        owner.close();
                    }
                });
                // Survivors in every page.
                for (int index = freed.size() - 1; index >= 0; index -= 8) {
                    freed.remove(index);
                }
                subject.free(other, freed);
                int reused = subject.fill(other, 200).size();
                require(
                        reused >= freed.size() * 3 / 4,
                        "blocks freed for an absent owner are reused",
                        "only %d of %d were",
                        reused,
                        freed.size());
            });
        }
    }

    private static void swapBlocks(Subject subject, AtomicLongArray slots, SplittableRandom random) {
        Shadow shadow = subject.shadow();
        for (int life = 0; life < 4; life++) {
            try (ThreadAllocator handle = subject.attach()) {
                for (int step = 0; step < 500; step++) {
                    long size = random.nextLong(random.nextInt(32) == 0 ? 40_000 : 300);
                    long block = random.nextInt(8) == 0
                            ? shadow.allocateZeroed(handle, size, 32)
                            : shadow.allocate(handle, size);
                    long moved = block != 0 && step % 8 == 0 ? shadow.reallocate(handle, block, 2 * size, 8) : 0;
                    long old = slots.getAndSet(random.nextInt(slots.length()), moved != 0 ? moved : block);
                    if (old != 0) {
                        shadow.free(handle, old);
                    }
                }
            }
        }
    }

    /** Leaves the shadow out, because its lock would keep the threads apart. */
    private static void holdAndStamp(Subject subject, SplittableRandom random) {
        Memory memory = subject.memory();
        long[] held = new long[3];
        long[] stamps = new long[held.length];
        try (ThreadAllocator handle = subject.attach()) {
            for (int step = 0; step < effort(10_000, 40_000); step++) {
                int slot = random.nextInt(held.length);
                long block = held[slot];
                if (block != 0) {
                    if (memory.getLong(block) != stamps[slot] || memory.getLong(block + 16) != stamps[slot]) {
                        require(false, "a block has one owner", "another thread wrote to 0x%x", block);
                    }
                    handle.free(block);
                    held[slot] = 0;
                } else if ((block = handle.allocate(24)) != 0) {
                    held[slot] = block;
                    stamps[slot] = random.nextLong();
                    memory.putLong(block, stamps[slot]);
                    memory.putLong(block + 16, stamps[slot]);
                }
            }
        }
    }
}
