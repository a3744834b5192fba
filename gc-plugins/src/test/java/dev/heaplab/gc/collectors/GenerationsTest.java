package dev.heaplab.gc.collectors;

import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.collector.Pause;
import dev.heaplab.contract.Actor;
import dev.heaplab.contract.ShadowHeap;
import dev.heaplab.contract.ShadowObject;
import dev.heaplab.contract.Specimen;
import dev.heaplab.gc.generational.NurseryPolicy;
import dev.heaplab.gc.generational.NurseryPolicyPlugin;
import dev.heaplab.heap.CollectionEvent;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.HeapObserver;
import dev.heaplab.heap.OutOfHeapException;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the collectors with a copying young generation have in common. */
@ParameterizedClass
@ValueSource(strings = {"serial", "parnew", "cms"})
class GenerationsTest {
    @Parameter
    String collector;

    private final List<CollectionEvent> events = new CopyOnWriteArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 6, 15})
    void anObjectAgesUntilItIsPromotedAndThenStaysInPlace(int tenuringAge) {
        ShadowHeap.check(config().set("nursery.tenuring", tenuringAge), actor -> {
            Heap heap = observe(actor);
            ShadowObject object = actor.slot(0).keep(actor.create(Specimen.NODE, 0));
            for (int age = 1; age <= tenuringAge; age++) {
                actor.collectYoung();
                assertThat(heap.age(object.ref())).isEqualTo(age);
                assertThat(events.getLast().promotedBytes()).isZero();
            }
            actor.collectYoung();
            assertThat(events.getLast().promotedBytes()).isEqualTo(heap.sizeBytes(object.ref()));
            long address = heap.addressOf(object.ref());
            actor.collectYoung();
            assertThat(heap.addressOf(object.ref())).isEqualTo(address);
            assertThat(events.getLast().copiedBytes()).isZero();
        });
    }

    @Test
    void survivorsThatOverflowTheirSpaceArePromotedEarly() {
        ShadowHeap.check(config().set("nursery.size", "400k"), actor -> {
            observe(actor);
            actor.prepend(actor.slot(0), 5000);
            actor.collectYoung();
            assertThat(events.getLast().copiedBytes()).isEqualTo(5000 * 24);
            assertThat(events.getLast().promotedBytes()).isBetween(5000 * 24 - 40 * KIB, 5000 * 24 - 20 * KIB);
        });
    }

    @Test
    void shortLivedObjectsNeverCauseAFullCollection() {
        ShadowHeap.check(config(), actor -> {
            observe(actor);
            actor.churn(20 * MIB);
            assertThat(events).map(CollectionEvent::kind).hasSizeGreaterThan(20).containsOnly("Young");
        });
    }

    @Test
    void aLargeObjectIsNotCopied() {
        ShadowHeap.check(config(), actor -> {
            observe(actor);
            actor.slot(0).set(actor.create(Specimen.LONGS, 30_000));
            actor.collectYoung();
            assertThat(events.getLast().copiedBytes()).isZero();
        });
    }

    @Test
    void aFullCollectionCountsOnlyWhatItMovesAsCopied() {
        ShadowHeap.check(config(), actor -> {
            observe(actor);
            actor.prepend(actor.slot(0), 100);
            actor.collect();
            actor.prepend(actor.slot(0), 10);
            actor.collect();

            assertThat(events).map(CollectionEvent::copiedBytes).containsExactly(100 * 24L, 10 * 24L);
        });
    }

    @Test
    void aPromotionThatFailsBecomesAFullCollection() {
        ShadowHeap.check(config().set("nursery.size", "1500k"), actor -> {
            observe(actor);
            assertThatThrownBy(() -> actor.prepend(actor.slot(0), Integer.MAX_VALUE))
                    .isInstanceOf(OutOfHeapException.class);
            assertThat(events)
                    .filteredOn(event -> event.notes().getOrDefault("promotionFailed", 0L) == 1)
                    .isNotEmpty()
                    .allMatch(event -> event.scope() == Pause.Scope.FULL);
            assertThat(events.getLast().usedAfterBytes()).isGreaterThan(2 * MIB * 9 / 10);
        });
    }

    @Test
    void aCustomPolicySetsEdenAndSeesWhatSurvived() {
        List<NurseryPolicy.Observation> seen = new ArrayList<>();
        List<Long> edenSurvivorsOfFull = new ArrayList<>();
        NurseryPolicyPlugin custom = new NurseryPolicyPlugin() {
            @Override
            public String name() {
                return "custom";
            }

            @Override
            public NurseryPolicy create(Settings settings) {
                return new NurseryPolicy() {
                    @Override
                    public void observe(Observation collection) {
                        seen.add(collection);
                    }

                    @Override
                    public void observeFull(long liveBytes, long edenBytes, long survivedBytes) {
                        edenSurvivorsOfFull.add(survivedBytes);
                    }

                    @Override
                    public Plan plan(Room room) {
                        return new Plan(64 * KIB, 16 * KIB, 3);
                    }
                };
            }
        };
        HeapConfig config = config();
        config.settings(config.settings().with(custom)).set("nursery.policy", "custom");
        ShadowHeap.check(config, actor -> {
            actor.prepend(actor.slot(0), 10);
            actor.churn(100 * KIB);
            actor.prepend(actor.slot(0), 3);
            actor.collect();
        });

        assertThat(edenSurvivorsOfFull).containsExactly(3 * 24L);
        assertThat(seen).singleElement().satisfies(collection -> {
            assertThat(collection.edenBytes()).isBetween(60 * KIB, 64 * KIB);
            assertThat(collection.survival().copiedBytes()).isEqualTo(10 * 24);
        });
    }

    @Test
    void aNurseryAsLargeAsTheHeapIsRefused() {
        assertThatThrownBy(() -> config().set("nursery.size", "2m").create())
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("nursery.size");
    }

    private HeapConfig config() {
        return new HeapConfig()
                .collector(collector)
                .set("nursery.policy", "fixed")
                .maxBytes(2 * MIB)
                .verify(true);
    }

    private Heap observe(Actor actor) {
        actor.shadow().heap().addObserver(new HeapObserver() {
            @Override
            public void onCollection(CollectionEvent event) {
                events.add(event);
            }
        });
        return actor.shadow().heap();
    }
}
