package dev.heaplab.alloc.contract;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;
import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;

import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.alloc.ThreadAllocator;
import dev.heaplab.memory.PageSource;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;

/** The properties of {@link AllocatorContract} that need only one thread. */
public abstract class SequentialContract extends ContractBase {
    SequentialContract() {}

    @Provide
    public Arbitrary<List<Action>> actions() {
        return Action.any().list().ofMaxSize(300).withSizeDistribution(RandomDistribution.uniform());
    }

    /** Blocks are aligned, held, apart and keep their contents; bad frees are refused; all pages come back. */
    @Property(tries = 100, seed = "1")
    public void anySequenceAgreesWithTheShadow(@ForAll("actions") List<Action> actions) {
        for (long poolBytes : new long[] {16 * MIB, 200 * KIB}) {
            withPool(poolBytes, subject -> {
                Sequence sequence = new Sequence(subject);
                actions.forEach(sequence::perform);
                subject.verify();
                sequence.finish();
                expectAllPagesBack(subject);
            });
        }
    }

    @Property(tries = 6, seed = "2")
    public void readingChangesNothing(@ForAll("actions") List<Action> actions) {
        for (PathPlugin path : paths()) {
            List<Long> unobserved = addresses(path, actions, false);
            // A randomised allocator differs from itself anyway.
            boolean same = addresses(path, actions, true).equals(unobserved);
            Expect.that(
                    same || !addresses(path, actions, false).equals(unobserved),
                    "verify() and usableSize() do not change which addresses come next");
        }
    }

    @Example
    public void hugeSizesAreExhaustionAndDoNotWrap() {
        withPool(MIB, subject -> {
            ThreadAllocator handle = subject.attach();
            long block = subject.shadow().allocate(handle, 24);
            for (long top : new long[] {Long.MAX_VALUE, 1L << 62, (1L << 35) + 64, (1L << 32) + 64, 1L << 31}) {
                for (long size : new long[] {top, top - 7, top - 15, top - 40, top - PAGE_BYTES}) {
                    long results = handle.allocate(size)
                            | handle.allocate(size, PAGE_BYTES)
                            | handle.allocateZeroed(size, 16)
                            | subject.shadow().reallocate(handle, block, size, 8);
                    Expect.that(results == 0, "a request for %d bytes is exhaustion", size);
                }
            }
            Expect.that(handle.allocate(8, 1L << 62) == 0, "an alignment beyond the pool is exhaustion");
            Expect.that(subject.shadow().allocate(handle, 24) != 0, "the allocator works after exhaustion");
        });
    }

    @Example
    public void aPoolOfAnySizeCanBeFilled() {
        for (long poolBytes : new long[] {0, 100, PAGE_BYTES, 2 * PAGE_BYTES, 32 * KIB, 256 * KIB, 260 * KIB}) {
            withPool(poolBytes, subject -> {
                ThreadAllocator handle = subject.attach();
                for (long size = poolBytes + 8; size >= Math.max(0, poolBytes - 32); size -= 8) {
                    subject.free(handle, subject.allocate(handle, size, 1));
                }
                subject.reset();
                int count = subject.fill(handle, 100).size();
                Expect.that(count > 0 || poolBytes < 256 * KIB, "a pool of 256 KiB holds a small block");
            });
        }
    }

    @Example
    public void aFreedBlockServesTheSameRequestInAFullPool() {
        Assume.that(plugin().reusesFreedBlocks());
        for (long size : new long[] {8, 1000, 1050, 5000, 33_000, 70_001, 300_000}) {
            withPool(Math.max(256 * KIB, 6 * size), subject -> {
                ThreadAllocator handle = subject.attach();
                List<Long> blocks = subject.fill(handle, size);
                Expect.that(!blocks.isEmpty(), "the pool holds a block of %d bytes", size);
                subject.fill(handle, 200);
                for (long block : List.copyOf(blocks.subList(0, Math.min(4, blocks.size())))) {
                    subject.shadow().free(handle, block);
                    long again = subject.shadow().allocate(handle, size);
                    Expect.that(again != 0, "a freed block of %d bytes serves the same request again", size);
                }
            });
        }
    }

    @Example
    public void neighboursStayApartAtEveryAlignment() {
        withPool(16 * MIB, subject -> {
            ThreadAllocator handle = subject.attach();
            for (long alignment = 1; alignment <= 64 * KIB; alignment *= 2) {
                for (long size : new long[] {0, 1, alignment - 1, alignment, alignment + 1, 9, 1}) {
                    long block = subject.shadow().allocate(handle, size, alignment);
                    Expect.that(block != 0, "there is room for %d bytes aligned to %d", size, alignment);
                }
            }
        });
    }

    @Example
    public void reallocationKeepsAlignmentAndReturnsNullOnlyOnExhaustion() {
        withPool(16 * MIB, subject -> {
            ThreadAllocator handle = subject.attach();
            for (long alignment : new long[] {8, 64, PAGE_BYTES}) {
                long block = subject.shadow().admit(handle, handle.reallocate(0, 0, alignment), 0, alignment);
                for (long size : new long[] {10, 200, 5000, 200_000, 300_000, 70_000, 30, 0, 1}) {
                    Expect.that(block != 0, "reallocating null, or to size 0, gives a block");
                    subject.shadow().allocate(handle, 24);
                    block = subject.shadow().reallocate(handle, block, size, alignment);
                }
            }
        });
    }

    @Example
    public void aBadFreeIsRefusedAndChangesNothing() {
        withPool(4 * MIB, subject -> {
            ThreadAllocator handle = subject.attach();
            ThreadAllocator other = subject.attach();
            long end = subject.memory().size();
            for (long address : new long[] {-8, 1, 8, PAGE_BYTES, end - 8, end, Long.MAX_VALUE - 7, Long.MIN_VALUE}) {
                Expect.refusal("freeing what was never allocated", address, () -> handle.free(address));
            }
            for (long size : new long[] {8, 24, 100, 5000, 100_000}) {
                for (ThreadAllocator freer : List.of(handle, other)) {
                    List<Long> blocks = subject.allocate(handle, size, 3);
                    subject.free(freer, blocks.subList(0, 2));
                    long twice = blocks.getFirst();
                    Expect.refusal("a double free", twice, () -> handle.free(twice));
                    Expect.refusal("a double free", twice, () -> other.free(twice));
                    freer.flush();
                    Expect.refusal("a double free", twice, () -> freer.free(twice));
                    subject.allocate(handle, size, 3);
                }
            }
        });
    }

    @Example
    public void aBlockCanBeHadAsAByteBuffer() {
        withPool(MIB, subject -> {
            ThreadAllocator handle = subject.attach();
            long block = handle.allocate(100);
            ByteBuffer buffer = handle.buffer(block).putLong(8, 42);
            Expect.that(buffer.capacity() == handle.usableSize(block), "a buffer covers the block's usable bytes");
            Expect.that(subject.memory().getLong(block + 8) == 42, "a buffer shares the block's bytes");
        });
    }

    @Example
    public void nearlyEverythingFreedGoesBack() {
        Assume.that(plugin().returnsPages());
        withPool(32 * MIB, subject -> {
            ThreadAllocator handle = subject.attach();
            List<Long> blocks = new ArrayList<>(subject.allocate(handle, 400, 10_000));
            blocks.addAll(subject.allocate(handle, 50_000, 80));
            long peak = subject.pages().heldBytes();
            subject.free(handle, blocks.subList(1, blocks.size() - 1));
            handle.flush();
            long held = subject.pages().heldBytes();
            Expect.that(held < peak / 4, "with two blocks live, pages go back, but %d of %d bytes stay", held, peak);
        });
    }

    /** As under a sweeping collector: others hold pages, the budget moves, and another handle frees by address. */
    @Example
    public void thePageSourceCanBeShared() {
        withPool(2 * MIB, subject -> {
            PageSource pages = subject.pages();
            ThreadAllocator mutator = subject.attach();
            ThreadAllocator sweeper = subject.attach();
            List<Long> foreign = new ArrayList<>();
            for (int round = 1; round <= 4; round++) {
                pages.budget().limit(Math.max(300 * KIB * round, pages.heldBytes() + PAGE_BYTES));
                foreign.add(pages.take(PAGE_BYTES));
                subject.memory().fill(foreign.getLast(), PAGE_BYTES, (byte) -1);
                int count = subject.allocate(mutator, 8, 500).size()
                        + subject.fill(mutator, 56L * round).size();
                Expect.that(count > 0, "a raised budget is used");
                List<Long> blocks = subject.shadow().liveBlocks();
                subject.free(
                        sweeper, blocks.stream().filter(at -> at / 8 % 7 != 0).toList());
                sweeper.flush();
                subject.verify();
            }
            subject.reset();
            Expect.that(pages.heldBytes() == foreign.size() * PAGE_BYTES, "a reset gives back its own pages, no more");
            Expect.that(!subject.allocate(mutator, 24, 1000).isEmpty(), "a handle works after a reset");
            for (long page : foreign) {
                for (long at = page; at < page + PAGE_BYTES; at += Long.BYTES) {
                    Expect.that(subject.memory().getLong(at) == -1, "another's page is untouched at 0x%x", at);
                }
            }
        });
    }

    private List<Long> addresses(PathPlugin path, List<Action> actions, boolean observed) {
        List<Long> addresses = new ArrayList<>();
        withPool(path, 2 * MIB, subject -> {
            Sequence sequence = new Sequence(subject);
            for (Action action : actions) {
                sequence.perform(action);
                if (observed) {
                    sequence.observe();
                }
            }
            addresses.addAll(sequence.results());
        });
        return addresses;
    }
}
