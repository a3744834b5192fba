package dev.heaplab.alloc.contract;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;
import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;
import static dev.heaplab.verdict.ContractViolation.require;

import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.alloc.ThreadAllocator;
import dev.heaplab.alloc.contract.Action.Kind;
import dev.heaplab.memory.PageSource;
import dev.heaplab.verdict.Shrinks;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.Example;

/** The properties of {@link AllocatorContract} that need only one thread. */
public abstract class SequentialContract extends ContractBase {
    SequentialContract() {}

    /** Blocks are aligned, held, apart and keep their contents; bad frees are refused; all pages come back. */
    @Example
    @Shrinks
    public void anySequenceAgreesWithTheShadow() {
        SplittableRandom random = random("sequences");
        List<PathPlugin> paths = paths();
        int count = effort(120, 300);
        // Short ones come first, because they shrink best.
        for (int number = 0; number < count; number++) {
            List<Action> actions = actions(random, 4 + 300 * number * number / (count * count));
            sequence(paths.get(number / 2 % paths.size()), number % 2 == 0 ? 16 * MIB : 200 * KIB, actions);
        }
    }

    @Example
    @Shrinks
    public void readingChangesNothing() {
        SplittableRandom random = random("reading");
        for (PathPlugin path : paths()) {
            for (int length = 10; length <= effort(80, 320); length *= 2) {
                check(setting(path, 2 * MIB), actions(random, length), Action::simpler, some -> {
                    List<Long> unobserved = addresses(path, some, List.of());
                    // A randomised allocator differs from itself anyway.
                    if (addresses(path, some, List.of()).equals(unobserved)) {
                        addresses(path, some, unobserved);
                    }
                });
            }
        }
    }

    @Example
    @Shrinks
    public void hugeSizesAreExhaustionAndDoNotWrap() {
        List<Action> actions = new ArrayList<>(List.of(Action.of(Kind.ALLOCATE, 24)));
        for (long top : new long[] {Long.MAX_VALUE, 1L << 62, (1L << 35) + 64, (1L << 32) + 64, 1L << 31}) {
            for (long size : new long[] {top, top - 7, top - 15, top - 40, top - PAGE_BYTES}) {
                actions.add(Action.of(Kind.ALLOCATE, size));
                actions.add(Action.of(Kind.ALLOCATE_ALIGNED, size, PAGE_BYTES));
                actions.add(Action.of(Kind.ALLOCATE_ZEROED, size, 16));
                actions.add(Action.of(Kind.REALLOCATE, size));
            }
        }
        actions.add(Action.of(Kind.ALLOCATE_ALIGNED, 8, 1L << 62));
        actions.add(Action.of(Kind.FREE, 0));
        actions.add(Action.of(Kind.FILL, 20_000));
        sequence(MIB, actions);
    }

    @Example
    @Shrinks
    public void aPoolOfAnySizeCanBeFilled() {
        for (long poolBytes : new long[] {0, 100, PAGE_BYTES, 2 * PAGE_BYTES, 32 * KIB, 256 * KIB, 260 * KIB}) {
            List<Action> actions = new ArrayList<>();
            for (long size = poolBytes + 8; size >= Math.max(0, poolBytes - 32); size -= 8) {
                actions.addAll(List.of(Action.of(Kind.ALLOCATE, size), Action.of(Kind.FREE, 0)));
            }
            actions.addAll(List.of(Action.of(Kind.RESET, 0), Action.of(Kind.FILL, 100)));
            sequence(poolBytes, actions);
        }
    }

    @Example
    @Shrinks
    public void aFreedBlockServesTheSameRequestInAFullPool() {
        needsReuse();
        for (long size : new long[] {8, 1000, 1050, 5000, 33_000, 70_001, 300_000}) {
            Action again = Action.of(Kind.RECYCLE, 0);
            sequence(
                    Math.max(256 * KIB, 6 * size),
                    List.of(Action.of(Kind.FILL, size), Action.of(Kind.FILL, 200), again, again, again, again));
        }
    }

    @Example
    @Shrinks
    public void neighboursStayApartAtEveryAlignment() {
        List<Action> actions = new ArrayList<>();
        for (long alignment = 1; alignment <= 64 * KIB; alignment *= 2) {
            for (long size : new long[] {0, 1, alignment - 1, alignment, alignment + 1, 9, 1}) {
                actions.add(Action.of(Kind.ALLOCATE_ALIGNED, size, alignment));
            }
        }
        sequence(16 * MIB, actions);
    }

    @Example
    @Shrinks
    public void reallocationKeepsAlignmentAndReturnsNullOnlyOnExhaustion() {
        for (long alignment : new long[] {8, 64, PAGE_BYTES}) {
            List<Action> actions = new ArrayList<>(List.of(Action.of(Kind.REALLOCATE, 0, alignment)));
            for (long size : new long[] {10, 200, 5000, 200_000, 300_000, 70_000, 30, 0, 1}) {
                actions.add(Action.of(Kind.ALLOCATE, 24));
                actions.add(new Action(Kind.REALLOCATE, 0, 1, size, alignment));
            }
            sequence(16 * MIB, actions);
        }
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
            require(
                    buffer.capacity() == handle.usableSize(block),
                    "a buffer covers the block's usable bytes",
                    "it has %d",
                    buffer.capacity());
            require(
                    subject.memory().getLong(block + 8) == 42,
                    "a buffer shares the block's bytes",
                    "not at 0x%x",
                    block);
        });
    }

    @Example
    @Shrinks
    public void nearlyEverythingFreedGoesBack() {
        skipUnless(plugin().returnsPages(), "the allocator declares that it returns no pages");
        for (long size : new long[] {400, 50_000}) {
            sequence(
                    (size == 400 ? 4 : 16) * MIB,
                    List.of(Action.of(Kind.FILL, size), Action.of(Kind.FREE_NEARLY_ALL, 0)));
        }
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
                require(count > 0, "a raised budget is used", "not in round %d", round);
                List<Long> blocks = subject.shadow().liveBlocks();
                subject.free(
                        sweeper, blocks.stream().filter(at -> at / 8 % 7 != 0).toList());
                sweeper.flush();
                subject.verify();
            }
            subject.reset();
            require(
                    pages.heldBytes() == foreign.size() * PAGE_BYTES,
                    "a reset gives back its own pages, no more",
                    "%d bytes are held",
                    pages.heldBytes());
            require(!subject.allocate(mutator, 24, 1000).isEmpty(), "a handle works after a reset", "it has no room");
            for (long page : foreign) {
                for (long at = page; at < page + PAGE_BYTES; at += Long.BYTES) {
                    require(subject.memory().getLong(at) == -1, "another's page is untouched", "not at 0x%x", at);
                }
            }
        });
    }

    private static List<Action> actions(SplittableRandom random, int length) {
        return Stream.generate(() -> Action.random(random)).limit(length).toList();
    }

    /** The addresses that the actions get. If some are expected, everything is read after each action. */
    private List<Long> addresses(PathPlugin path, List<Action> actions, List<Long> expected) {
        List<Long> addresses = new ArrayList<>();
        onPool(plugin(), path, 2 * MIB, subject -> {
            Sequence sequence = new Sequence(subject);
            sequence.journal.explain(() -> {
                for (Action action : actions) {
                    if (!expected.isEmpty()) {
                        sequence.observe();
                    }
                    sequence.perform(action);
                }
                require(
                        expected.isEmpty() || expected.equals(sequence.results()),
                        "verify() and usableSize() do not change which addresses come next",
                        "without them the calls gave %s",
                        expected.stream().map(at -> "0x" + Long.toHexString(at)).toList());
            });
            addresses.addAll(sequence.results());
        });
        return addresses;
    }
}
