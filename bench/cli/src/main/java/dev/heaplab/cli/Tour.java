package dev.heaplab.cli;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.engine.Request;
import java.util.ArrayList;
import java.util.List;

/** What {@code compare} runs when it is given no workload. */
final class Tour {
    private static final List<String> BLOCK_WORKLOADS = List.of("threadtest", "random-replace");
    private static final List<String> ALLOCATORS = List.of("sharded", "tlsf", "glibc", "mimalloc", "netty-adaptive");
    private static final List<String> OBJECT_WORKLOADS = List.of("binary-trees", "gcbench");
    private static final List<String> COLLECTORS = List.of("parnew", "mark-compact", "hotspot-parallel", "hotspot-g1");

    private Tour() {}

    /** Whether the user has left the subjects to the tour too. */
    static boolean isWhole(Choices choices) {
        return !choices.has(Axis.ALLOCATOR) && !choices.has(Axis.COLLECTOR);
    }

    static Request request(Choices choices) {
        if (isWhole(choices)) {
            choices.choose(Axis.ALLOCATOR, ALLOCATORS);
            choices.choose(Axis.COLLECTOR, COLLECTORS);
            if (!choices.has(Axis.THREADS)) {
                choices.choose(Axis.THREADS, List.of("1"));
            }
        }
        List<String> workloads = new ArrayList<>();
        if (choices.has(Axis.ALLOCATOR)) {
            workloads.addAll(BLOCK_WORKLOADS);
        }
        if (choices.has(Axis.COLLECTOR)) {
            workloads.addAll(OBJECT_WORKLOADS);
        }
        return choices.request(workloads);
    }
}
