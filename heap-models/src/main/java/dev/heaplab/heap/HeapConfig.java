package dev.heaplab.heap;

import static dev.heaplab.plugin.Sizes.GIB;
import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.Trait;
import dev.heaplab.layout.LayoutPlugin;
import dev.heaplab.model.Access;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import dev.heaplab.sizing.SizingPolicy;
import dev.heaplab.sizing.SizingPolicyPlugin;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The choices that make a {@link Heap}. Each setter changes this object and returns it. Plugins are chosen by name, and
 * one that is not installed by passing an instance. Not thread-safe.
 */
public final class HeapConfig {
    public static final long MIN_HEAP_BYTES = 64 * KIB;
    /** With the handle pool's range, this fills what 32-bit references can reach. */
    public static final long MAX_HEAP_BYTES = 20 * GIB;

    public static final int MAX_GC_THREADS = 256;

    private static final Parameter<SizingPolicyPlugin> SIZING = Parameter.plugin(
            "sizing.policy", SizingPolicyPlugin.class, "free-ratio", "sets the capacity between -Xms and -Xmx");

    private Settings settings = Settings.defaults();
    private String collector = "parnew";
    private @Nullable String allocator;
    private String path = "tlab";
    private String layout = "compact";
    private Access access = Access.DIRECT;
    private long maxBytes = 256 * MIB;
    private long minBytes;
    private long stackBytes = MIB;
    /** 0 until it is set. */
    private int gcThreads;

    private long gcEvery;
    private boolean verify;
    private boolean preTouch;

    /** Replaces all parameter values and the catalogue of plugins, so call it before passing a plugin instance. */
    public HeapConfig settings(Settings value) {
        settings = value;
        return this;
    }

    /** Sets one parameter, as {@code --set} does. */
    public HeapConfig set(String name, Object value) {
        return settings(settings.with(name, value));
    }

    public HeapConfig collector(String name) {
        collector = name;
        return this;
    }

    public HeapConfig collector(CollectorPlugin plugin) {
        return settings(settings.with(plugin)).collector(plugin.name());
    }

    /** The free-list allocator under a sweeping collector. */
    public HeapConfig allocator(String name) {
        allocator = name;
        return this;
    }

    public HeapConfig allocator(AllocatorPlugin plugin) {
        return settings(settings.with(plugin)).allocator(plugin.name());
    }

    public HeapConfig path(String name) {
        path = name;
        return this;
    }

    public HeapConfig path(PathPlugin plugin) {
        return settings(settings.with(plugin)).path(plugin.name());
    }

    public HeapConfig layout(String name) {
        layout = name;
        return this;
    }

    public HeapConfig layout(LayoutPlugin plugin) {
        return settings(settings.with(plugin)).layout(plugin.name());
    }

    public HeapConfig access(Access value) {
        access = value;
        return this;
    }

    /** The bound on objects, copy reserves and handles together, as {@code -Xmx}. */
    public HeapConfig maxBytes(long bytes) {
        maxBytes = within("The heap", bytes, MIN_HEAP_BYTES, MAX_HEAP_BYTES);
        return this;
    }

    /** The capacity at the start, and the least, as {@code -Xms}. Without it the heap has a fixed size. */
    public HeapConfig minBytes(long bytes) {
        minBytes = within("The initial heap", bytes, MIN_HEAP_BYTES, MAX_HEAP_BYTES);
        return this;
    }

    /** The size of each mutator's stack, as {@code -Xss}. A slot takes 4 bytes. */
    public HeapConfig stackBytes(long bytes) {
        stackBytes = within("A stack", bytes, KIB, GIB);
        return this;
    }

    /** The threads of a parallel collector; by default one for each core. */
    public HeapConfig gcThreads(int threads) {
        if (threads < 1 || threads > MAX_GC_THREADS) {
            throw new ConfigurationException("GC threads must be 1 to " + MAX_GC_THREADS + ", not " + threads + ".");
        }
        gcThreads = threads;
        return this;
    }

    /** Collects at every Nth allocation; 0 never does. */
    public HeapConfig gcEvery(long allocations) {
        if (allocations < 0) {
            throw new ConfigurationException("Cannot collect at every " + allocations + " allocations.");
        }
        gcEvery = allocations;
        return this;
    }

    /** Verifies the heap before and after each collection, and checks the object's type at each access. */
    public HeapConfig verify(boolean value) {
        verify = value;
        return this;
    }

    /** Commits the initial heap at once, as {@code -XX:+AlwaysPreTouch} does, so that no pause pays for page faults. */
    public HeapConfig preTouch(boolean value) {
        preTouch = value;
        return this;
    }

    /**
     * Creates a heap.
     *
     * @throws ConfigurationException if a name, a parameter or the combination cannot work
     */
    public Heap create() {
        if (minBytes > maxBytes) {
            throw new ConfigurationException("The initial heap (%s) is larger than the maximum (%s)."
                    .formatted(Sizes.format(minBytes), Sizes.format(maxBytes)));
        }
        Set<Trait> traits = collector().traits();
        refuseIf(allocator != null && !traits.contains(Trait.USES_ALLOCATOR), "uses no allocator", "allocator");
        refuseIf(gcThreads > 1 && !traits.contains(Trait.PARALLEL), "is not parallel", "gcThreads");
        refuseIf(gcEvery > 0 && traits.contains(Trait.NEVER_COLLECTS), "never collects", "gcEvery");
        settings.requireApplicable(plugins());
        HeapRuntime runtime = new HeapRuntime(this);
        return new Heap(runtime.accessor, runtime.stacks, runtime.locks, runtime);
    }

    /** The plugins that this heap would use, and so whose parameters may be set. */
    public List<Plugin> plugins() {
        List<Plugin> used = new ArrayList<>(List.of(collector(), layout()));
        if (takesPath()) {
            used.add(path());
        }
        if (collector().traits().contains(Trait.USES_ALLOCATOR)) {
            used.add(allocator());
        }
        if (minBytes() < maxBytes) {
            used.add(new Resizing());
        }
        return used;
    }

    /** False where every object comes from an allocator that is concurrent by design. */
    public boolean takesPath() {
        return !collector().traits().contains(Trait.ALLOCATOR_ONLY)
                || allocator().takesPath();
    }

    public Settings settings() {
        return settings;
    }

    public CollectorPlugin collector() {
        return settings.plugins().get(CollectorPlugin.class, collector);
    }

    public AllocatorPlugin allocator() {
        return settings.plugins().get(AllocatorPlugin.class, allocator == null ? "sharded" : allocator);
    }

    public PathPlugin path() {
        return settings.plugins().get(PathPlugin.class, path);
    }

    public LayoutPlugin layout() {
        return settings.plugins().get(LayoutPlugin.class, layout);
    }

    public Access access() {
        return access;
    }

    public long maxBytes() {
        return maxBytes;
    }

    public long minBytes() {
        return minBytes == 0 ? maxBytes : minBytes;
    }

    public long stackBytes() {
        return stackBytes;
    }

    /** The threads that the collector will use: 1 unless it is parallel. */
    public int gcThreads() {
        int cores = Math.min(MAX_GC_THREADS, Runtime.getRuntime().availableProcessors());
        return !collector().traits().contains(Trait.PARALLEL) ? 1 : gcThreads == 0 ? cores : gcThreads;
    }

    public long gcEvery() {
        return gcEvery;
    }

    public boolean verify() {
        return verify;
    }

    public boolean preTouch() {
        return preTouch;
    }

    SizingPolicy sizingPolicy() {
        return settings.get(SIZING).create(settings);
    }

    private void refuseIf(boolean unused, String reason, String setter) {
        if (unused) {
            throw new ConfigurationException("The collector %s %s. Leave out %s, or choose another collector."
                    .formatted(collector().name(), reason, setter));
        }
    }

    private static long within(String what, long bytes, long min, long max) {
        if (bytes < min || bytes > max) {
            throw new ConfigurationException("%s must have %s to %s bytes, not %s."
                    .formatted(what, Sizes.format(min), Sizes.format(max), Sizes.format(bytes)));
        }
        return bytes;
    }

    /** Declares the parameter that a heap has only when it can change size. */
    private record Resizing() implements Plugin {
        @Override
        public List<Parameter<?>> parameters() {
            return List.of(SIZING);
        }
    }
}
