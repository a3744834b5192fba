package dev.heaplab.blocks.trial;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Plan;
import dev.heaplab.bench.Side;
import dev.heaplab.bench.Trial;
import dev.heaplab.bench.Workload;
import dev.heaplab.blocks.AllocatorPeer;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.blocks.Subject;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Names;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Plugins;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The base of an allocator workload, which has only to give its {@link Pattern}. */
public abstract class AllocatorWorkload implements Workload {
    private static final String DEFAULT_ALLOCATOR = "sharded";
    private static final String DEFAULT_PATH = "lock";
    private static final long DEFAULT_HEAP_BYTES = 2 * Sizes.GIB;
    private static final long MAX_HEAP_BYTES = 1024 * Sizes.GIB;
    private static final int MAX_THREADS = 1024;

    /** Untimed, so this is the place to draw random numbers. */
    protected abstract Pattern pattern(int threads, long seed, Settings settings);

    /** The number of threads that run, given the number that was asked for. */
    protected int threads(int requested, Settings settings) {
        return requested;
    }

    @Override
    public final Side side() {
        return Side.ALLOCATOR;
    }

    @Override
    public boolean sweepsThreads() {
        return true;
    }

    @Override
    public List<Figure> figures() {
        return BlockFigures.ALL;
    }

    @Override
    public Plan plan(Configuration requested) {
        Settings settings = requested.settings();
        Plugin subject = subject(requested.find(Axis.ALLOCATOR).orElse(DEFAULT_ALLOCATOR), settings.plugins());
        Configuration planned = requested
                .only(Axis.PATH, Axis.THREADS, Axis.HEAP, Axis.SEED, Axis.VERIFY)
                .with(Axis.ALLOCATOR, subject.name())
                .withDefault(Axis.THREADS, 1)
                .withDefault(Axis.SEED, 1)
                .withDefault(Axis.HEAP, DEFAULT_HEAP_BYTES);
        planned = planned.with(Axis.THREADS, threads(planned.threads(), settings));
        if (planned.threads() < 1 || planned.threads() > MAX_THREADS) {
            throw new ConfigurationException("An allocator workload runs on 1 to " + MAX_THREADS + " threads.");
        }
        if (!(subject instanceof AllocatorPlugin allocator)) {
            return new Plan(planned.without(Axis.PATH, Axis.HEAP, Axis.VERIFY), List.of(this, subject));
        }
        if (planned.number(Axis.HEAP) > MAX_HEAP_BYTES) {
            throw new ConfigurationException("An allocator's --heap is at most " + Sizes.format(MAX_HEAP_BYTES) + ".");
        }
        PathPlugin path = path(planned);
        return allocator.takesPath()
                ? new Plan(planned.with(Axis.PATH, path.name()), List.of(this, allocator, path))
                : new Plan(planned.without(Axis.PATH), List.of(this, allocator));
    }

    @Override
    public final Trial open(Configuration planned) {
        return open(
                planned, subject(planned.get(Axis.ALLOCATOR), planned.settings().plugins()));
    }

    /** Opens a trial of an {@link AllocatorPlugin} or an {@link AllocatorPeer} that need not be installed. */
    public final Trial open(Configuration planned, Plugin subject) {
        Settings settings = planned.settings();
        long seed = planned.has(Axis.SEED) ? planned.number(Axis.SEED) : 0;
        Pattern pattern = pattern(planned.threads(), seed, settings);
        Supplier<Subject> subjects = subject instanceof AllocatorPlugin allocator
                ? () -> new HeapSubject(allocator, path(planned), settings, planned.number(Axis.HEAP), pattern.slots())
                : () -> ((AllocatorPeer) subject).open(pattern.slots() + ResidentMemory.spareSlots(planned.threads()));
        return new AllocatorTrial(planned, pattern, subjects);
    }

    private static PathPlugin path(Configuration configuration) {
        String name = configuration.find(Axis.PATH).orElse(DEFAULT_PATH);
        return configuration.settings().plugins().get(PathPlugin.class, name);
    }

    private static Plugin subject(String name, Plugins plugins) {
        List<Plugin> subjects = Stream.<Plugin>concat(
                        plugins.all(AllocatorPlugin.class).stream(), plugins.all(AllocatorPeer.class).stream())
                .toList();
        return subjects.stream()
                .filter(subject -> subject.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "allocator", name, subjects.stream().map(Plugin::name).toList()));
    }
}
