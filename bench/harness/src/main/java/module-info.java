import org.jspecify.annotations.NullMarked;

/** Workloads, traces, peers and the engine that times them. */
@NullMarked
module dev.heaplab.harness {
    requires transitive dev.heaplab.allocator;
    requires HdrHistogram;
    requires java.management;
    requires jmh.core;

    exports dev.heaplab.bench;
    exports dev.heaplab.bench.engine;
    exports dev.heaplab.trace;
}
