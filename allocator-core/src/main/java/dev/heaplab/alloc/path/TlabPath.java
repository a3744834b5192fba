package dev.heaplab.alloc.path;

import dev.heaplab.alloc.BlockLane;
import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.BumpRegion;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.alloc.SharedStrategy;
import dev.heaplab.alloc.TlabPolicy;
import dev.heaplab.alloc.TlabPolicyPlugin;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Each thread allocates from a buffer of its own, and touches shared state only to refill it. */
public final class TlabPath implements PathPlugin {
    private static final Parameter<TlabPolicyPlugin> POLICY =
            Parameter.plugin("tlab.policy", TlabPolicyPlugin.class, "adaptive", "sizes and retires buffers");

    @Override
    public String name() {
        return "tlab";
    }

    @Override
    public String description() {
        return "a buffer for each thread, refilled in batches";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(POLICY);
    }

    @Override
    public BumpLane.Source share(BumpRegion region, Settings settings) {
        Supplier<TlabPolicy> policies = settings.get(POLICY).create(settings);
        AtomicInteger threads = new AtomicInteger();
        return (buffer, counters) -> new TlabLane(region, threads, policies.get(), buffer, counters);
    }

    @Override
    public BlockLane.Source share(SharedStrategy strategy, Settings settings) {
        Supplier<TlabPolicy> policies = settings.get(POLICY).create(settings);
        Set<CacheLane> lanes = new LinkedHashSet<>();
        return strategy.source(
                counters -> CacheLane.attach(strategy, lanes, policies.get(), counters),
                () -> lanes.forEach(CacheLane::verify));
    }
}
