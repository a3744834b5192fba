package dev.heaplab.objects.workload;

import static dev.heaplab.layout.Kind.LONG;
import static dev.heaplab.plugin.Sizes.MIB;

import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.objects.HeapPrograms;
import dev.heaplab.objects.ObjectWorkload;
import dev.heaplab.objects.program.AllocateOnly;
import dev.heaplab.objects.program.Share;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.lang.invoke.MethodHandles;
import java.util.List;

/** The bare cost of making objects, for comparing paths. */
public final class AllocateOnlyWorkload extends ObjectWorkload<AllocateOnly.Size> {
    private static final Parameter<Integer> OBJECTS =
            Parameter.count("objects", 60_000_000, 1, Integer.MAX_VALUE, "made in an iteration, by all threads");

    public AllocateOnlyWorkload() {
        super("allocate-only", "small objects that die at once", AllocateOnly.Plain::new, OnHeap.class);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(OBJECTS);
    }

    @Override
    public boolean sweepsThreads() {
        return true;
    }

    @Override
    protected AllocateOnly.Size size(Settings settings, int threads) {
        return new AllocateOnly.Size(settings.get(OBJECTS));
    }

    @Override
    protected long ampleHeapBytes(AllocateOnly.Size size) {
        return 256 * MIB;
    }

    static final class OnHeap extends AllocateOnly {
        private static final Heap HEAP = HeapPrograms.heapOf(MethodHandles.lookup());
        private static final ObjectType BOX = HEAP.defineType("Box", LONG.field("value"));
        private static final Field VALUE = BOX.field("value");

        private final Mutator mutator;
        private final long newest;

        OnHeap(Size size, Share share, Mutator mutator) {
            super(size, share);
            this.mutator = mutator;
            this.newest = HEAP.pushFrame(mutator, 1);
        }

        @Override
        protected long allocate(long first, int count) {
            for (int index = 0; index < count; index++) {
                int box = BOX.allocate(mutator);
                VALUE.setLong(box, first + index);
                HEAP.setSlot(newest, 0, box);
            }
            return VALUE.getLong(HEAP.getSlot(newest, 0));
        }
    }
}
