import org.jspecify.annotations.NullMarked;

/** Workloads, traces, peers and the engine that times them. */
@NullMarked
@SuppressWarnings("module") // The command's module is compiled after this one.
module dev.heaplab.harness {
    requires transitive dev.heaplab.allocator;
    requires transitive dev.heaplab.heap;
    requires transitive dev.heaplab.guest;
    requires HdrHistogram;
    requires io.netty.buffer;
    requires io.netty.common;
    requires java.compiler;
    requires java.management;
    requires jmh.core;
    requires minimal.json;
    requires org.commonmark;
    requires org.pcollections;
    requires org.jctools.core.jdk11;
    requires org.apache.commons.codec;
    requires org.apache.commons.csv;
    requires org.apache.commons.io;

    exports dev.heaplab.bench;
    exports dev.heaplab.bench.engine to
            dev.heaplab.cli;
    exports dev.heaplab.blocks;
    exports dev.heaplab.blocks.trial;
    exports dev.heaplab.load to
            dev.heaplab.cli;
    exports dev.heaplab.micro to
            dev.heaplab.cli;
    exports dev.heaplab.objects;
    exports dev.heaplab.objects.program;
    exports dev.heaplab.trace;

    provides dev.heaplab.plugin.Plugin with
            dev.heaplab.blocks.peer.EmptyDowncall,
            dev.heaplab.blocks.peer.Glibc,
            dev.heaplab.blocks.peer.HarnessAlone,
            dev.heaplab.blocks.peer.Jemalloc,
            dev.heaplab.blocks.peer.Mimalloc,
            dev.heaplab.blocks.peer.NettyAdaptive,
            dev.heaplab.blocks.peer.NettyPooled,
            dev.heaplab.blocks.peer.Tcmalloc,
            dev.heaplab.blocks.workload.AllocateOnly,
            dev.heaplab.blocks.workload.BuiltInTraces.Cc1,
            dev.heaplab.blocks.workload.BuiltInTraces.Perl,
            dev.heaplab.blocks.workload.BuiltInTraces.Sqlite,
            dev.heaplab.blocks.workload.CacheScratch,
            dev.heaplab.blocks.workload.Large,
            dev.heaplab.blocks.workload.Larson,
            dev.heaplab.blocks.workload.Mixed,
            dev.heaplab.blocks.workload.ProducerConsumer,
            dev.heaplab.blocks.workload.RandomReplace,
            dev.heaplab.blocks.workload.Threadtest,
            dev.heaplab.blocks.workload.TraceFiles,
            dev.heaplab.objects.HotSpotPeer.HotspotG1,
            dev.heaplab.objects.HotSpotPeer.HotspotParallel,
            dev.heaplab.objects.HotSpotPeer.HotspotSerial,
            dev.heaplab.objects.JavaPrograms,
            dev.heaplab.objects.workload.AllocateOnlyWorkload,
            dev.heaplab.objects.workload.BinaryTreesWorkload,
            dev.heaplab.objects.workload.FragmentWorkload,
            dev.heaplab.objects.workload.FullGcWorkload,
            dev.heaplab.objects.workload.GcBenchWorkload,
            dev.heaplab.objects.workload.LibraryWorkload.Commonmark,
            dev.heaplab.objects.workload.LibraryWorkload.MinimalJson,
            dev.heaplab.objects.workload.LibraryWorkload.Pcollections,
            dev.heaplab.objects.workload.LruCacheWorkload,
            dev.heaplab.objects.workload.SplayWorkload;
}
