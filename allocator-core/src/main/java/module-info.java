import org.jspecify.annotations.NullMarked;

/** Off-heap memory and the allocators that divide it. */
@NullMarked
module dev.heaplab.allocator {
    requires static net.jqwik.api;
    requires static org.opentest4j;
    requires org.jctools.core.jdk11;
    requires transitive org.jspecify;

    exports dev.heaplab.alloc;
    exports dev.heaplab.alloc.contract;
    exports dev.heaplab.alloc.fit;
    exports dev.heaplab.alloc.sharded;
    exports dev.heaplab.alloc.slab;
    exports dev.heaplab.memory;
    exports dev.heaplab.plugin;
    exports dev.heaplab.verdict;

    uses dev.heaplab.plugin.Plugin;

    provides dev.heaplab.plugin.Plugin with
            dev.heaplab.alloc.path.AdaptiveTlab,
            dev.heaplab.alloc.path.CasPath,
            dev.heaplab.alloc.path.FixedTlab,
            dev.heaplab.alloc.path.LockPath,
            dev.heaplab.alloc.path.TlabPath,
            dev.heaplab.alloc.sharded.BatchQueue,
            dev.heaplab.alloc.sharded.RunLists,
            dev.heaplab.alloc.sharded.Sharded,
            dev.heaplab.alloc.slab.GeometricClasses,
            dev.heaplab.alloc.strategy.BestFit,
            dev.heaplab.alloc.strategy.Buddy,
            dev.heaplab.alloc.strategy.Bump,
            dev.heaplab.alloc.strategy.FirstFit,
            dev.heaplab.alloc.strategy.NextFit,
            dev.heaplab.alloc.strategy.Segregated,
            dev.heaplab.alloc.strategy.Tlsf;
}
