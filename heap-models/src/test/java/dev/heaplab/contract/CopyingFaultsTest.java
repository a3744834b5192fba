package dev.heaplab.contract;

import static dev.heaplab.plugin.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.contract.Cheney.Halves;
import dev.heaplab.heap.BrokenHeapException;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.model.Descriptor;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Collectors with one fault each, and the property that finds it. */
class CopyingFaultsTest extends FaultBench {
    private static final CollectorPlugin SKIPS_FAR_SLOTS = faulty(heap -> new Halves(heap) {
        @Override
        void scan(long object) {
            boolean array = Descriptor.isArray(model.descriptor(object));
            model.forEachSlot(object, slot -> {
                if (array || slot - object < 128) {
                    update(slot);
                }
            });
        }
    });

    @Test
    void theVerifierNamesInvariantObjectAndPath() {
        assertThatThrownBy(() -> ShadowHeap.check(new Variant(SKIPS_FAR_SLOTS, List.of()).config(MIB), actor -> {
                    ShadowObject array = actor.shadow().global(1).keep(actor.create(Specimen.REFS, 5));
                    actor.addChild(actor.addChild(array, 3, Specimen.WIDE, 0), 46, Specimen.NODE, 0);
                    actor.collect();
                }))
                .isInstanceOf(BrokenHeapException.class)
                .hasMessageMatching("after collection 0: broken invariant \"no reference dangles .*\" at Node@0x\\w+ .*"
                        + "reached by global root g1 -> java.lang.Object\\[]@0x\\w+\\[3] -> Wide@0x\\w+\\.f46");
    }

    @Test
    void theShadowNamesThemWithTheVerifierOff() {
        assertThatThrownBy(() -> ShadowHeap.check(
                        new Variant(SKIPS_FAR_SLOTS, List.of()).config(MIB).verify(false), actor -> {
                            actor.addChild(actor.slot(2).keep(actor.create(Specimen.WIDE, 0)), 46, Specimen.NODE, 0);
                            actor.collect();
                        }))
                .hasMessageMatching("broken invariant \"no reachable object is freed\": 0x\\w+, "
                        + "reached by mutator 1 slot 2 -> Wide#1.f46 -> Node#2");
    }

    @Test
    void aSlotThatIsNotScanned() {
        shrinks(
                SKIPS_FAR_SLOTS,
                SCRIPTS,
                "(dangles|copied away).*seed.*The last steps.*Before the last.* at 0x.*After it");
    }

    @Test
    void theSameSeedGivesTheSameReport() {
        Throwable first = catchThrowable(contract(SKIPS_FAR_SLOTS, 7)::anyScriptAgreesWithTheShadow);
        assertThatThrownBy(contract(SKIPS_FAR_SLOTS, 7)::anyScriptAgreesWithTheShadow)
                .hasMessage(first.getMessage());
    }

    @Test
    void aForgottenRoot() {
        CollectorPlugin plugin = faulty(heap -> new Halves(heap) {
            @Override
            void trace(Pause pause) {
                int[] roots = {0};
                pause.visitRoots(address -> ++roots[0] == 2 ? address : forward(address));
                scanCopies();
            }
        });
        shrinks(plugin, SCRIPTS, "broken invariant");
    }

    @Test
    void aCopyThatIsMadeTwice() {
        CollectorPlugin plugin = faulty(heap -> new Halves(heap) {
            @Override
            void trace(Pause pause) {
                pause.visitRoots(address -> {
                    if (fate(address) != 0) {
                        model.memory().putLong(address, model.mark(fate(address)));
                    }
                    return copy(address);
                });
                scanCopies();
            }
        });
        shrinks(plugin, SCRIPTS, "0x");
    }

    @Test
    void aCopyThatLeavesOutTheLastWord() {
        CollectorPlugin plugin = faulty(heap -> new Halves(heap) {
            @Override
            long copy(long address) {
                long copy = super.copy(address);
                if (free - copy > 24) {
                    model.memory().putLong(free - 8, 0);
                }
                return copy;
            }
        });
        shrinks(plugin, SCRIPTS, "its data stay the same|no reachable object is freed");
    }

    @Test
    void aBlockThatIsExactlyFullWrapsToItsStart() {
        CollectorPlugin plugin = faulty(heap -> new Halves(heap) {
            @Override
            public MutatorContext attach(BumpBuffer unused, Counters counters) {
                return sizeBytes -> {
                    long address = region.claim(sizeBytes, counters);
                    return address > start && address % 4096 == 0 ? address - 4096 : address;
                };
            }
        });
        shrinks(plugin, SCRIPTS, "no two objects overlap");
    }

    @Test
    void aBoundedWorkListThatDropsEntries() {
        CollectorPlugin plugin = faulty(heap -> new Halves(heap) {
            @Override
            void scan(long object) {
                int[] pushed = {0};
                model.forEachSlot(object, slot -> {
                    if (model.target(slot) != 0 && ++pushed[0] <= 8192) {
                        update(slot);
                    }
                });
            }
        });
        shrinks(plugin, CollectorContract::longListsAndWideArraysAreTracedToTheEnd, "dangles");
    }

    @Test
    void anEvacuationThatRunsOutOfRoomHalfWay() {
        CollectorPlugin plugin = faulty(heap -> new Halves(heap) {
            @Override
            long copy(long address) {
                return free - start > (pages.end() - pages.start()) * 3 / 8 ? address : super.copy(address);
            }
        });
        shrinks(plugin, CollectorContract::outOfMemoryFollowsAFullCollectionAndLeavesTheHeapUsable, "dangles");
    }

    @Test
    void aCopyThatLosesTheHash() {
        CollectorPlugin plugin = resettingMarks(~(0x7FFF_FFFFL << 11), 0);
        shrinks(plugin, SCRIPTS, "an identity hash never changes");
    }

    @Test
    void aCopyThatLosesTheLock() {
        CollectorPlugin plugin = resettingMarks(~MarkWord.LOCK_MASK, MarkWord.UNLOCKED);
        shrinks(plugin, SCRIPTS, "broken invariant.*lock");
    }

    @Test
    void recursiveTracing() {
        CollectorPlugin plugin = faulty(heap -> new Halves(heap) {
            @Override
            void trace(Pause pause) {
                pause.visitRoots(this::forward);
            }

            @Override
            long copy(long address) {
                long copy = super.copy(address);
                scan(copy);
                return copy;
            }
        });
        shrinks(
                plugin,
                CollectorContract::longListsAndWideArraysAreTracedToTheEnd,
                "throws java.lang.StackOverflowError");
    }

    @Test
    void weakReferencesThatAreNeitherForwardedNorCleared() {
        CollectorPlugin plugin = faulty(heap -> new Halves(heap) {
            @Override
            void sweepWeak(Pause pause) {
                pause.sweepWeak(address -> fate(address) == 0 ? address : fate(address));
            }
        });
        shrinks(plugin, SCRIPTS, "broken invariant");
    }

    @Test
    void garbageThatIsKept() {
        CollectorPlugin plugin = faulty(heap -> new Halves(heap) {
            @Override
            void sweepWeak(Pause pause) {
                pause.sweepWeak(this::forward);
            }
        });
        shrinks(plugin, SCRIPTS, "a full collection reclaims all garbage");
    }

    @Test
    void outOfMemoryWithoutAFullCollection() {
        CollectorPlugin plugin = faulty(heap -> new Halves(heap) {
            @Override
            public void collect(Pause pause) {
                pause.kind("Young", Pause.Scope.PARTIAL);
            }
        });
        shrinks(
                plugin,
                CollectorContract::outOfMemoryFollowsAFullCollectionAndLeavesTheHeapUsable,
                "full when it must be");
    }

    @Test
    void aBudgetThatIsQuietlyRaised() {
        CollectorPlugin plugin = faulty(heap -> new Halves(heap) {
            @Override
            public void prepareToAllocate(long requestBytes) {
                pages.budget().limit(Long.MAX_VALUE / 4);
            }
        });
        caught(plugin, CollectorContract::theHeapNeverUsesMoreThanItsBudget, "the heap stays within its budget");
    }

    @Test
    void aCompactionThatLeavesAHole() {
        CollectorPlugin plugin = faulty(
                heap -> new Halves(heap) {
                    @Override
                    void scan(long object) {
                        if (object == start) {
                            long filler = free;
                            free += model.layout().emptyShape().sizeBytes();
                            model.initialize(
                                    filler,
                                    free - filler,
                                    model.methodArea()
                                            .addInstanceType(model.layout().emptyShape()));
                        }
                        super.scan(object);
                    }
                },
                Trait.COMPACTS);
        shrinks(plugin, SCRIPTS, "compaction leaves no hole");
    }

    @Test
    void anOrderThatIsNotKept() {
        shrinks(faulty(Halves::new, Trait.KEEPS_ORDER), SCRIPTS, "objects keep their order");
    }

    @Test
    void aPromiseNeverToMove() {
        shrinks(faulty(Halves::new, Trait.NEVER_MOVES), SCRIPTS, "no object moves");
    }

    @Test
    void aPinThatIsIgnored() {
        shrinks(faulty(Halves::new, Trait.PINS), SCRIPTS, "a pinned object stays in place");
    }

    private static CollectorPlugin resettingMarks(long kept, long added) {
        return faulty(heap -> new Halves(heap) {
            @Override
            long copy(long address) {
                long copy = super.copy(address);
                model.memory().putLong(copy, (model.mark(copy) & kept) | added);
                return copy;
            }
        });
    }
}
