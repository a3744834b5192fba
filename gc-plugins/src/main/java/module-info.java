import org.jspecify.annotations.NullMarked;

/** The built-in collectors, and the public parts that they are made of. */
@NullMarked
module dev.heaplab.gc {
    requires transitive dev.heaplab.heap;
    requires org.jctools.core.jdk11;

    exports dev.heaplab.gc.barrier;
    exports dev.heaplab.gc.generational;
    exports dev.heaplab.gc.space;
    exports dev.heaplab.gc.trace;

    provides dev.heaplab.plugin.Plugin with
            dev.heaplab.gc.collectors.Cms,
            dev.heaplab.gc.collectors.Generational.Parnew,
            dev.heaplab.gc.collectors.Generational.Serial,
            dev.heaplab.gc.collectors.Immix.Plain,
            dev.heaplab.gc.collectors.Immix.Sticky,
            dev.heaplab.gc.collectors.MarkCompact,
            dev.heaplab.gc.collectors.MarkSweep,
            dev.heaplab.gc.collectors.Nogc,
            dev.heaplab.gc.collectors.Semispace,
            dev.heaplab.gc.nursery.Adaptive,
            dev.heaplab.gc.nursery.Appel,
            dev.heaplab.gc.nursery.Fixed;
}
