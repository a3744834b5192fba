package dev.heaplab.alloc.contract;

import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;

import dev.heaplab.alloc.ThreadAllocator;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.MemoryProbe;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/**
 * The properties that every allocator must have. A test extends this class and implements {@link #plugin()}; jqwik
 * then runs them under every path, and skips those that the plugin's declarations rule out. Those that need several
 * threads are here, and the rest in {@link SequentialContract}.
 */
public abstract class AllocatorContract extends SequentialContract {
    private static final int THREADS = 4;

    protected AllocatorContract() {}

    /** The pool is small enough to run out, and one thread in the middle of it all reads sizes and statistics. */
    @Property(tries = 2, seed = "3", shrinking = ShrinkingMode.OFF)
    public void threadsThatSwapBlocksAgreeWithTheShadow(@ForAll long seed) {
        withPool(400 * KIB, subject -> {
            AtomicLongArray slots = new AtomicLongArray(512);
            ThreadAllocator reader = subject.attach();
            long pinned = subject.shadow().allocate(reader, 40);
            long pinnedBytes = reader.usableSize(pinned);
            Threads.run(THREADS + 1, thread -> {
                if (thread < THREADS) {
                    swapBlocks(subject, slots, new SplittableRandom(seed + thread));
                }
                for (int i = 0; thread == THREADS && i < 20_000; i++) {
                    Expect.that(reader.usableSize(pinned) == pinnedBytes, "a block's usable size is steady");
                    Expect.that(subject.pages().heldBytes() > 0, "the pages of a live block are held");
                }
            });
            subject.verify();
            subject.free(reader, subject.shadow().liveBlocks());
            reader.close();
            expectAllPagesBack(subject);
        });
    }

    /** Threads race for a few blocks of one size, and pause just before atomic updates: the window of ABA. */
    @Example
    public void noBlockHasTwoOwners() {
        withPool(8 * MIB, subject -> {
            subject.memory().probe((access, _, _) -> {
                if (access == MemoryProbe.Access.ATOMIC_UPDATE
                        && ThreadLocalRandom.current().nextInt(256) == 0) {
                    LockSupport.parkNanos(20_000);
                }
            });
            Threads.run(THREADS, thread -> holdAndStamp(subject, thread));
        });
    }

    @Example
    public void footprintIsFlatWhileThreadsComeAndGo() {
        Assume.that(plugin().reusesFreedBlocks());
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
                Expect.that(peak <= 768 * KIB, "200 short threads reuse memory, but took %d bytes", peak);
            });
        }
    }

    @Example
    public void aThreadThatOnlyFreesHoardsLittle() {
        Assume.that(plugin().reusesFreedBlocks());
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
            Expect.that(peak <= 4 * live, "with at most %d bytes live, the footprint was %d", live, peak);
        });
    }

    @Example
    public void blocksBecomeReusableWhenTheirOwnerIdlesOrExits() {
        Assume.that(plugin().reusesFreedBlocks());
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
                Expect.that(
                        reused >= freed.size() * 3 / 4,
                        "blocks freed for an absent owner are reused, but only %d of %d were",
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
    private static void holdAndStamp(Subject subject, int thread) {
        Memory memory = subject.memory();
        SplittableRandom random = new SplittableRandom(thread);
        long[] held = new long[3];
        long[] stamps = new long[held.length];
        try (ThreadAllocator handle = subject.attach()) {
            for (int step = 0; step < 40_000; step++) {
                int slot = random.nextInt(held.length);
                long block = held[slot];
                if (block != 0) {
                    if (memory.getLong(block) != stamps[slot] || memory.getLong(block + 16) != stamps[slot]) {
                        Expect.that(false, "a block has one owner, but another thread wrote to 0x%x", block);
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
