package dev.heaplab.contract;

import static dev.heaplab.plugin.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.collector.Collector;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.contract.Cheney.Halves;
import dev.heaplab.heap.BrokenHeapException;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.model.Descriptor;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;

/** Collectors with one fault each, and the property that finds it. */
class ContractCatchesFaultsTest {
    private static final CollectorContract CONTRACT = new CheneyTest();

    private static final Variant SKIPS_FAR_SLOTS = faulty(heap -> new Halves(heap) {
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

    @Example
    void theVerifierNamesInvariantObjectAndPath() {
        assertThatThrownBy(() -> ShadowHeap.check(SKIPS_FAR_SLOTS.config(MIB), actor -> {
                    ShadowObject array = actor.shadow().global(1).keep(actor.create(Specimen.REFS, 5));
                    actor.addChild(actor.addChild(array, 3, Specimen.WIDE, 0), 46, Specimen.NODE, 0);
                    actor.collect();
                }))
                .isInstanceOf(BrokenHeapException.class)
                .hasMessageMatching("after collection 0: broken invariant \"no reference dangles .*\" at Node@0x\\w+ .*"
                        + "reached by global root g1 -> java.lang.Object\\[]@0x\\w+\\[3] -> Wide@0x\\w+\\.f46");
    }

    @Example
    void theShadowNamesThemWithTheVerifierOff() {
        assertThatThrownBy(() -> ShadowHeap.check(SKIPS_FAR_SLOTS.config(MIB).verify(false), actor -> {
                    actor.addChild(actor.slot(2).keep(actor.create(Specimen.WIDE, 0)), 46, Specimen.NODE, 0);
                    actor.collect();
                }))
                .hasMessageMatching("broken invariant \"no reachable object is freed\": 0x\\w+, "
                        + "reached by mutator 1 slot 2 -> Wide#1.f46 -> Node#2");
    }

    @Property(seed = "1")
    @PerProperty(FailsWithAShortScript.class)
    void aRandomScriptFindsASkippedSlotAndShrinks(@ForAll("scripts") List<Action> script) {
        CONTRACT.anyScriptAgreesWithTheShadow(SKIPS_FAR_SLOTS, script);
    }

    @Example
    void anObjectThatIsCopiedTwice() {
        Variant variant = faulty(heap -> new Halves(heap) {
            private int met;

            @Override
            long forward(long address) {
                long moved = fate(address);
                if (moved != 0 && ++met == 5000) {
                    model.memory().putLong(address, model.mark(moved));
                }
                return super.forward(address);
            }
        });
        assertThatThrownBy(() -> CONTRACT.anObjectWithManyHoldersIsCopiedOnceAndWhole(variant))
                .hasMessageContaining("the reachable graph and its data stay the same");
    }

    @Example
    void aCopyThatLosesTheHash() {
        Variant variant = resettingMarks(~(0x7FFF_FFFFL << 11), 0);
        assertThatThrownBy(() -> CONTRACT.hashesAndHeldLocksSurviveMoves(variant))
                .hasMessageContaining("an identity hash never changes");
    }

    @Example
    void aCopyThatLosesTheLock() {
        Variant variant = resettingMarks(~MarkWord.LOCK_MASK, MarkWord.UNLOCKED);
        assertThatThrownBy(() -> CONTRACT.hashesAndHeldLocksSurviveMoves(variant))
                .hasMessageContaining("broken invariant")
                .hasMessageContaining("lock");
    }

    @Example
    void recursiveTracing() {
        Variant variant = faulty(heap -> new Halves(heap) {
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
        assertThatThrownBy(() -> CONTRACT.longListsAndWideArraysAreTracedToTheEnd(variant))
                .isInstanceOf(StackOverflowError.class);
    }

    @Example
    void weakReferencesThatAreNeitherForwardedNorCleared() {
        Variant variant = faulty(heap -> new Halves(heap) {
            @Override
            void sweepWeak(Pause pause) {
                pause.sweepWeak(address -> fate(address) == 0 ? address : fate(address));
            }
        });
        assertThatThrownBy(() -> CONTRACT.weakSoftAndPhantomReferencesAreForwardedOrClearedAndQueued(variant))
                .hasMessageContaining("broken invariant");
    }

    @Example
    void garbageThatIsKept() {
        Variant variant = faulty(heap -> new Halves(heap) {
            @Override
            void sweepWeak(Pause pause) {
                pause.sweepWeak(this::forward);
            }
        });
        assertThatThrownBy(() -> CONTRACT.garbageCyclesAreReclaimedAndTheirMemoryIsZeroedForReuse(variant))
                .hasMessageContaining("a full collection reclaims all garbage");
    }

    @Example
    void outOfMemoryWithoutAFullCollection() {
        Variant variant = faulty(heap -> new Halves(heap) {
            @Override
            public void collect(Pause pause) {
                pause.kind("Young", Pause.Scope.PARTIAL);
            }
        });
        assertThatThrownBy(() -> CONTRACT.outOfMemoryFollowsAFullCollectionAndLeavesTheHeapUsable(variant))
                .hasMessageContaining("a collection is full when it must be");
    }

    @Example
    void aBudgetThatIsQuietlyRaised() {
        Variant variant = faulty(heap -> new Halves(heap) {
            @Override
            public void prepareToAllocate(long requestBytes) {
                pages.budget().limit(Long.MAX_VALUE / 4);
            }
        });
        assertThatThrownBy(() -> CONTRACT.theHeapNeverUsesMoreThanItsBudget(variant))
                .hasMessageContaining("the heap stays within its budget");
    }

    @Example
    void aCompactionThatLeavesAHole() {
        Variant variant = faulty(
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
        assertThatThrownBy(() -> CONTRACT.compactionLeavesNoHole(variant))
                .hasMessageContaining("compaction leaves no hole");
    }

    @Example
    void promisesThatAreNotKept() {
        assertThatThrownBy(() -> CONTRACT.objectsKeepTheirOrder(faulty(Halves::new, Trait.KEEPS_ORDER)))
                .hasMessageContaining("objects keep their order");
        assertThatThrownBy(() -> CONTRACT.noObjectMoves(faulty(Halves::new, Trait.NEVER_MOVES)))
                .hasMessageContaining("no object moves");
        assertThatThrownBy(() -> CONTRACT.pinnedObjectsStayAliveAndInPlace(faulty(Halves::new, Trait.PINS)))
                .hasMessageContaining("a pinned object stays in place");
    }

    @Example
    void aHangIsAFailureWithAThreadDump() {
        Semaphore stuck = new Semaphore(0);
        Variant variant = faulty(heap -> new Halves(heap) {
            @Override
            public void collect(Pause pause) {
                stuck.acquireUninterruptibly();
            }
        });
        try {
            assertThatThrownBy(() -> ShadowHeap.check(variant.config(MIB), Duration.ofSeconds(1), Actor::collect))
                    .hasMessageContainingAll("nothing hangs", "\"contract\" ", "dev.heaplab.contract.ShadowHeap");
        } finally {
            stuck.release();
        }
    }

    @Provide
    Arbitrary<List<Action>> scripts() {
        return CollectorContract.scripts();
    }

    private static Variant resettingMarks(long kept, long added) {
        return faulty(heap -> new Halves(heap) {
            @Override
            long copy(long address) {
                long copy = super.copy(address);
                model.memory().putLong(copy, (model.mark(copy) & kept) | added);
                return copy;
            }
        });
    }

    private static Variant faulty(Function<HeapContext, Collector> factory, Trait... traits) {
        return new Variant(
                new Cheney() {
                    @Override
                    public Set<Trait> traits() {
                        return Set.of(traits);
                    }

                    @Override
                    public Collector create(HeapContext heap) {
                        return factory.apply(heap);
                    }
                },
                List.of());
    }

    static final class FailsWithAShortScript implements PerProperty.Lifecycle {
        @Override
        public void onSuccess() {
            throw new AssertionError("no script found the fault");
        }

        @Override
        public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
            assertThat((List<?>) result.falsifiedParameters().orElseThrow().getFirst())
                    .hasSizeLessThanOrEqualTo(10);
            return result.mapToSuccessful();
        }
    }
}
