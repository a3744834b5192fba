package dev.heaplab.cli.check;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.alloc.contract.AllocatorContract;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.contract.Action;
import dev.heaplab.contract.CollectorContract;
import dev.heaplab.contract.Matrix;
import dev.heaplab.contract.Script;
import dev.heaplab.contract.ShadowHeap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.layout.LayoutPlugin;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import net.jqwik.api.Example;
import org.jspecify.annotations.Nullable;

/** The contracts, bound to the one target of a child JVM. JUnit creates their instances, so it is a static field. */
final class Contracts {
    static volatile @Nullable Target target;

    private Contracts() {}

    static Target target() {
        return Objects.requireNonNull(target);
    }

    static long seed() {
        return Long.getLong("heaplab.seed", 1);
    }

    static final class Blocks extends AllocatorContract {
        @Override
        protected AllocatorPlugin plugin() {
            return target().host() instanceof AllocatorPlugin allocator
                    ? allocator
                    : settings().plugins().get(AllocatorPlugin.class, "segregated");
        }

        @Override
        protected Settings settings() {
            return target().settings();
        }

        @Override
        protected List<PathPlugin> paths() {
            return target().host() instanceof PathPlugin path ? List.of(path) : super.paths();
        }
    }

    static final class Heaps extends CollectorContract {
        @Override
        protected CollectorPlugin collector() {
            return target().host() instanceof CollectorPlugin collector
                    ? collector
                    : target().settings().plugins().get(CollectorPlugin.class, "semispace");
        }

        @Override
        protected Matrix matrix() {
            Matrix matrix = switch (target().host()) {
                case PathPlugin path -> super.matrix().only("path", path.name());
                case LayoutPlugin layout -> super.matrix().only("layout", layout.name());
                default -> super.matrix();
            };
            for (Map.Entry<String, String> value : target().settings().values().entrySet()) {
                matrix = matrix.vary(value.getKey(), value.getValue());
            }
            return matrix;
        }
    }

    static final class Sizing {
        @Example
        void aHeapThatGrowsAndShrinksAgreesWithTheShadow() {
            SplittableRandom random = new SplittableRandom(seed());
            for (String collector : List.of("semispace", "mark-sweep", "serial")) {
                for (int script = 0; script < 4; script++) {
                    HeapConfig config = new HeapConfig()
                            .settings(target().settings())
                            .set("sizing.policy", target().plugin().name())
                            .collector(collector)
                            .minBytes(128 * Sizes.KIB)
                            .maxBytes(4 * Sizes.MIB)
                            .verify(true);
                    List<Action> actions = Action.random(random).limit(300).toList();
                    ShadowHeap.check(config, actor -> Script.run(actor, actions));
                }
            }
        }
    }
}
