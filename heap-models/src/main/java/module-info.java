import org.jspecify.annotations.NullMarked;

/** Heaps of objects: layouts, mutators, and the API that collectors implement. */
@NullMarked
module dev.heaplab.heap {
    requires static net.jqwik.api;
    requires transitive dev.heaplab.allocator;

    exports dev.heaplab.collector;
    exports dev.heaplab.contract;
    exports dev.heaplab.heap;
    exports dev.heaplab.layout;
    exports dev.heaplab.layout.classfile;
    exports dev.heaplab.model;
    exports dev.heaplab.sizing;
    exports dev.heaplab.tools;

    provides dev.heaplab.plugin.Plugin with
            dev.heaplab.layout.presets.Compact,
            dev.heaplab.layout.presets.Hotspot8,
            dev.heaplab.layout.presets.Hotspot17,
            dev.heaplab.layout.presets.Hotspot25,
            dev.heaplab.layout.presets.Hotspot25Compact,
            dev.heaplab.layout.presets.Wide,
            dev.heaplab.sizing.FreeRatio;
}
