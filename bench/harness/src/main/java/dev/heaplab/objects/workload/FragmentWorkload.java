package dev.heaplab.objects.workload;

import static dev.heaplab.layout.Kind.LONG;
import static dev.heaplab.layout.Kind.REF;
import static dev.heaplab.plugin.Sizes.GIB;
import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;

import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import dev.heaplab.objects.HeapPrograms;
import dev.heaplab.objects.ObjectWorkload;
import dev.heaplab.objects.program.Fragment;
import dev.heaplab.objects.program.Share;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.lang.invoke.MethodHandles;
import java.util.List;

/** Sweeping against compacting. */
public final class FragmentWorkload extends ObjectWorkload<Fragment.Size> {
    private static final Parameter<Long> PHASE_BYTES =
            Parameter.size("phase-bytes", 16 * MIB, KIB, 16 * GIB, "allocated in each phase");
    private static final Parameter<Integer> PHASES =
            Parameter.count("phases", 8, 1, 16, "the first allocates 32 bytes at a time, and each next one twice that");
    private static final Parameter<Integer> ROUNDS =
            Parameter.count("rounds", 4, 1, 1_000_000, "passes through all phases in an iteration");

    public FragmentWorkload() {
        super("fragment", "phases of rising size that leave scattered survivors", Fragment.Plain::new, OnHeap.class);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(PHASE_BYTES, PHASES, ROUNDS);
    }

    @Override
    protected Fragment.Size size(Settings settings, int threads) {
        return new Fragment.Size(settings.get(PHASE_BYTES), settings.get(PHASES), settings.get(ROUNDS));
    }

    /** Enough even where no hole can be used. */
    @Override
    protected long ampleHeapBytes(Fragment.Size size) {
        return size.phaseBytes() * (size.phases() + 4);
    }

    static final class OnHeap extends Fragment {
        private static final Heap HEAP = HeapPrograms.heapOf(MethodHandles.lookup());
        private static final ArrayType LONGS = HEAP.arrayType(LONG);
        private static final ArrayType TABLE = HEAP.defineArrayType("long[][]", REF);

        private final Mutator mutator;
        private final int phases;
        private final long table;
        private final long survivors;

        OnHeap(Size size, Share share, Mutator mutator) {
            super(size, share);
            this.mutator = mutator;
            this.phases = size.phases();
            this.table = HEAP.pushFrame(mutator, 1);
            this.survivors = HEAP.pushFrame(mutator, phases);
        }

        @Override
        protected void startPhase(int phase, int slots, int count) {
            HEAP.setSlot(table, 0, TABLE.allocate(mutator, slots));
            HEAP.setSlot(survivors, phase, TABLE.allocate(mutator, count));
        }

        @Override
        protected void allocate(int slot, int length, long value) {
            int array = LONGS.allocate(mutator, length);
            LONGS.setLong(array, length - 1, value);
            TABLE.setRef(mutator, HEAP.getSlot(table, 0), slot, array);
        }

        @Override
        protected void keep(int slot, int phase, int survivor) {
            int array = TABLE.getRef(mutator, HEAP.getSlot(table, 0), slot);
            TABLE.setRef(mutator, HEAP.getSlot(survivors, phase), survivor, array);
        }

        @Override
        protected void dropTable() {
            HEAP.setSlot(table, 0, Heap.NULL);
        }

        @Override
        protected long survivorValue(int phase, int survivor) {
            int array = TABLE.getRef(mutator, HEAP.getSlot(survivors, phase), survivor);
            return LONGS.getLong(array, LONGS.length(array) - 1);
        }

        @Override
        protected void dropSurvivors() {
            for (int phase = 0; phase < phases; phase++) {
                HEAP.setSlot(survivors, phase, Heap.NULL);
            }
        }
    }
}
