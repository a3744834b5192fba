package dev.heaplab.alloc;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.alloc.Faulty.Handle;
import dev.heaplab.alloc.contract.Action;
import dev.heaplab.alloc.contract.Action.Kind;
import dev.heaplab.alloc.contract.AllocatorContract;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each plugin here has one fault, and the property that is meant for it must say so. */
class ContractCatchesFaultsTest {
    @Test
    void aSizeThatWraps() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            @Override
            public long allocate(long sizeBytes, long alignment) {
                return super.allocate(Math.max(8, (sizeBytes + 15) & -16), alignment);
            }
        });
        assertCaught(plugin, AllocatorContract::hugeSizesAreExhaustionAndDoNotWrap, "is exhaustion");
    }

    @Test
    void metadataThatATinyPoolCannotHold() {
        var plugin = strategy(pages -> {
            pages.memory().fill(pages.start(), 512, (byte) 0);
            return new SizeLists.Lists(pages);
        });
        assertCaught(plugin, AllocatorContract::aPoolOfAnySizeCanBeFilled, "stray access");
    }

    @Test
    void aLargeBlockFiledInALowerBin() {
        var plugin = strategy(pages -> new SizeLists.Lists(pages) {
            @Override
            public void free(long address, long bytes) {
                super.free(address, bytes > 4096 ? bytes & -4096 : bytes);
            }
        });
        assertCaught(plugin, AllocatorContract::aFreedBlockServesTheSameRequestInAFullPool, "same request");
    }

    @Test
    void aByteTooManyAtAnUnusualAlignment() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            @Override
            public long usableSize(long address) {
                return super.usableSize(address) + (address % 512 == 0 ? 9 : 0);
            }
        });
        assertCaught(plugin, AllocatorContract::neighboursStayApartAtEveryAlignment, "0x");
    }

    @Test
    void aReallocationThatLosesAlignment() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            @Override
            public long reallocate(long address, long sizeBytes, long alignment) {
                return super.reallocate(address, sizeBytes, address == 0 ? alignment : 8);
            }
        });
        assertCaught(
                plugin, AllocatorContract::reallocationKeepsAlignmentAndReturnsNullOnlyOnExhaustion, "is aligned to");
    }

    @Test
    void aDoubleFreeThatPassesInSilence() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            private long last;

            @Override
            public void free(long address) {
                if (address != last) {
                    super.free(address);
                }
                last = address;
            }
        });
        var actions = actions(Kind.ALLOCATE, Kind.FREE, Kind.FREE_TWICE);
        assertCaught(plugin, contract -> contract.anySequenceAgreesWithTheShadow(actions), "double free is refused");
    }

    @Test
    void aBufferLostWithEachThread() {
        var plugin = new Faulty((allocator, pages) -> {
            Handle handle = new Handle(allocator, pages);
            handle.allocate(8192);
            return handle;
        });
        assertCaught(plugin, AllocatorContract::footprintIsFlatWhileThreadsComeAndGo, "short threads");
    }

    @Test
    void anUnboundedPrivateFreeList() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            @Override
            public void free(long address) {}
        });
        assertCaught(plugin, AllocatorContract::aThreadThatOnlyFreesHoardsLittle, "the footprint was");
        assertCaught(plugin, AllocatorContract::blocksBecomeReusableWhenTheirOwnerIdlesOrExits, "absent owner");
    }

    @Test
    void pagesThatNeverGoBack() {
        assertCaught(strategy(SizeLists.Lists::new), AllocatorContract::nearlyEverythingFreedGoesBack, "go back");
    }

    @Test
    void aVerifyThatChangesAFreeList() {
        var plugin = strategy(pages -> new SizeLists.Lists(pages) {
            @Override
            public void verify() {
                allocate(16);
            }
        });
        var actions = actions(Kind.ALLOCATE, Kind.ALLOCATE);
        assertCaught(plugin, contract -> contract.readingChangesNothing(actions), "do not change");
    }

    @Test
    void aLockFreeStackWithoutVersions() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            private static final long HEAD = 64;

            @Override
            public long allocate(long sizeBytes) {
                while (true) {
                    long top = memory.getLongVolatile(HEAD);
                    if (top == 0) {
                        return super.allocate(sizeBytes);
                    }
                    if (memory.compareAndSetLong(HEAD, top, memory.getLong(top + 8))) {
                        return top;
                    }
                }
            }

            @Override
            public void free(long address) {
                push(memory, HEAD, address);
            }
        });
        assertCaught(plugin, AllocatorContract::noBlockHasTwoOwners, "one owner");
    }

    @Test
    void memoryThatIsNotZeroed() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            @Override
            public long allocateZeroed(long sizeBytes, long alignment) {
                return allocate(sizeBytes, alignment);
            }
        });
        var actions = actions(Kind.ALLOCATE, Kind.FREE, Kind.ALLOCATE_ZEROED);
        assertCaught(plugin, contract -> contract.anySequenceAgreesWithTheShadow(actions), "is zero at");
    }

    private static void push(Memory memory, long head, long block) {
        long top;
        do {
            top = memory.getLongVolatile(head);
            memory.putLong(block + 8, top);
        } while (!memory.compareAndSetLong(head, top, block));
    }

    private static List<Action> actions(Kind... kinds) {
        return Stream.of(kinds).map(kind -> new Action(kind, 0, 0, 40, 8)).toList();
    }

    private static AllocatorPlugin strategy(Function<PageSource, Strategy> factory) {
        return (StrategyPlugin) (PageSource pages, Settings _) -> factory.apply(pages);
    }

    private static void assertCaught(AllocatorPlugin faulty, Consumer<AllocatorContract> property, String message) {
        AllocatorContract contract = new AllocatorContract() {
            @Override
            protected AllocatorPlugin plugin() {
                return faulty;
            }
        };
        assertThatThrownBy(() -> property.accept(contract))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(message);
    }
}
