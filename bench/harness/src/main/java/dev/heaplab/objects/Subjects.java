package dev.heaplab.objects;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Peer;
import dev.heaplab.bench.Plan;
import dev.heaplab.bench.Side;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.Trait;
import dev.heaplab.guest.Guest;
import dev.heaplab.guest.GuestOptions;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.model.Access;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Names;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Plugins;
import dev.heaplab.plugin.Sizes;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Turns a configuration's choices into a heaplab heap or a HotSpot peer. */
final class Subjects {
    private Subjects() {}

    static Optional<HotSpotPeer> peer(Configuration configuration) {
        return configuration
                .find(Axis.COLLECTOR)
                .flatMap(name -> Plugins.installed().find(HotSpotPeer.class, name));
    }

    /** Settles everything but the workload's own axes. */
    static Plan plan(Configuration requested) {
        requested.find(Axis.COLLECTOR).ifPresent(Subjects::requireKnown);
        if (requested.has(Axis.INITIAL_HEAP) && requested.number(Axis.INITIAL_HEAP) > requested.number(Axis.HEAP)) {
            throw new ConfigurationException("-Xms%s is more than the heap of %s."
                    .formatted(
                            Sizes.format(requested.number(Axis.INITIAL_HEAP)),
                            Sizes.format(requested.number(Axis.HEAP))));
        }
        // A native allocator cannot hold objects; it is in the list for the allocator workloads beside this one.
        Configuration own =
                requested.find(Axis.ALLOCATOR).filter(Subjects::isAllocatorPeer).isPresent()
                        ? requested.without(Axis.ALLOCATOR)
                        : requested;
        HeapConfig config = heapConfig(own);
        Configuration named = own.with(Axis.LAYOUT, config.layout().name())
                .with(Axis.PATH, config.path().name());
        own.find(Axis.ALLOCATOR).ifPresent(name -> Plugins.installed().get(AllocatorPlugin.class, name));
        return peer(own)
                .map(peer -> peer.plan(own.has(Axis.PATH) ? named : named.without(Axis.PATH)))
                .orElseGet(() -> planHeap(named, config));
    }

    static HeapConfig heapConfig(Configuration configuration) {
        HeapConfig config = new HeapConfig().settings(configuration.settings());
        configuration.choices().forEach((axis, value) -> {
            switch (axis) {
                case COLLECTOR -> config.collector(value);
                case ALLOCATOR -> config.allocator(value);
                case PATH -> config.path(value);
                case LAYOUT -> config.layout(value);
                case ACCESS -> config.access(access(value));
                case HEAP -> config.maxBytes(Long.parseLong(value));
                case INITIAL_HEAP -> config.minBytes(Long.parseLong(value));
                case STACK -> config.stackBytes(Long.parseLong(value));
                case GC_THREADS -> config.gcThreads(Integer.parseInt(value));
                case GC_EVERY -> config.gcEvery(Long.parseLong(value));
                case PRE_TOUCH -> config.preTouch(Boolean.parseBoolean(value));
                case VERIFY -> config.verify(true);
                default -> {}
            }
        });
        return config;
    }

    /** A guest on the heap of a configuration. */
    static Guest guest(Heap heap, Configuration planned, GuestOptions options) {
        HeapConfig config = heapConfig(planned);
        planned.find(Axis.ESCAPE_ANALYSIS).map(Boolean::parseBoolean).ifPresent(options::escapeAnalysis);
        return new Guest(heap, config.maxBytes(), options.stackBytes(config.stackBytes()));
    }

    private static Plan planHeap(Configuration named, HeapConfig config) {
        Set<Trait> traits = config.collector().traits();
        Configuration planned =
                named.with(Axis.COLLECTOR, config.collector().name()).with(Axis.ACCESS, spelling(config.access()));
        planned = traits.contains(Trait.USES_ALLOCATOR)
                ? planned.with(Axis.ALLOCATOR, config.allocator().name())
                : planned.without(Axis.ALLOCATOR);
        planned = traits.contains(Trait.PARALLEL)
                ? planned.with(Axis.GC_THREADS, config.gcThreads())
                : planned.without(Axis.GC_THREADS);
        if (!config.takesPath()) {
            planned = planned.without(Axis.PATH);
        }
        if (traits.contains(Trait.NEVER_COLLECTS)) {
            planned = planned.without(Axis.GC_EVERY);
        }
        return new Plan(planned, config.plugins());
    }

    private static void requireKnown(String collector) {
        List<String> known = Stream.<Plugin>concat(
                        Plugins.installed().all(CollectorPlugin.class).stream(),
                        Plugins.installed().all(HotSpotPeer.class).stream())
                .map(Plugin::name)
                .toList();
        if (known.stream().noneMatch(collector::equalsIgnoreCase)) {
            throw Names.unknown("collector", collector, known);
        }
    }

    private static boolean isAllocatorPeer(String name) {
        return Plugins.installed()
                .find(Peer.class, name)
                .filter(peer -> peer.side() == Side.ALLOCATOR)
                .isPresent();
    }

    private static Access access(String name) {
        return Arrays.stream(Access.values())
                .filter(access -> access.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "access mode",
                        name,
                        Arrays.stream(Access.values()).map(Subjects::spelling).toList()));
    }

    private static String spelling(Access access) {
        return access.name().toLowerCase(Locale.ROOT);
    }
}
