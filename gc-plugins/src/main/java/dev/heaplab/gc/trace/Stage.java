package dev.heaplab.gc.trace;

import static dev.heaplab.gc.trace.MarkBitmap.CHUNK_BYTES;
import static dev.heaplab.plugin.Sizes.KIB;

import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.layout.Kind;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.memory.Alignment;
import dev.heaplab.model.Descriptor;
import dev.heaplab.model.MethodArea;
import dev.heaplab.model.ObjectModel;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;

/**
 * A small graph in a heap's scratch range, and the pause in which a {@linkplain HeapContext#rehearse rehearsal} collects
 * it. The graph leads the loops down all their common branches, because the JIT compiles only those that it has seen
 * taken, and discards its code at the first sight of another.
 */
final class Stage implements Pause {
    private static final long GRAPH_BYTES = 24 * KIB;
    private static final int MAX_OBJECTS = 768;
    private static final int ROOTS = 4;
    private static final int LONG_ARRAY_LENGTH = 150;

    /** Room to copy to, below the objects. */
    final Extent old;
    /** Lies across the end of a chunk. */
    final Extent objects;
    /** Room to copy to, above the objects. */
    final Extent young;

    private final ObjectModel model;
    private final byte[] original;
    private final long handles;
    private final long[] addresses = new long[MAX_OBJECTS];
    private final SplittableRandom random = new SplittableRandom(1);
    private int count;

    Stage(HeapContext heap) {
        model = heap.model();
        // No chunk has objects of both the heap and the stage.
        handles = Alignment.up(heap.pages().end(), CHUNK_BYTES) + CHUNK_BYTES;
        long middle = handles + 2 * CHUNK_BYTES;
        old = new Extent(handles + CHUNK_BYTES, middle - GRAPH_BYTES / 2);
        objects = new Extent(old.end(), old.end() + GRAPH_BYTES);
        young = new Extent(objects.end(), objects.end() + GRAPH_BYTES / 4);
        model.memory().fill(objects.start(), GRAPH_BYTES, (byte) 0);
        allocate();
        link();
        original = new byte[(int) GRAPH_BYTES];
        model.memory().view(objects.start(), original.length).get(original);
    }

    /** Puts the graph back as it was built. */
    void reset() {
        model.memory().view(objects.start(), original.length).put(original);
    }

    /** Makes it look as if an abandoned evacuation had copied a root's object. */
    void forwardOne() {
        model.memory().putLong(addresses[1], MarkWord.forwardingTo(addresses[0]));
    }

    private void allocate() {
        MethodArea types = model.methodArea();
        int pair = types.scratchInstanceType(0, model.layout(), Kind.REF, Kind.REF);
        int leaf = types.scratchInstanceType(1, model.layout());
        int references = types.scratchArrayType(2, model.layout(), Kind.REF);
        int numbers = types.scratchArrayType(3, model.layout(), Kind.LONG);
        long top = objects.start();
        while (count < MAX_OBJECTS) {
            int kind = count % 16;
            int type = kind == 7 ? references : kind == 11 ? numbers : kind == 13 ? leaf : pair;
            int length = count % 256 < 16 ? LONG_ARRAY_LENGTH : random.nextInt(6);
            long descriptor = model.memory().getLong(ObjectModel.expand(type));
            long sizeBytes = Descriptor.isArray(descriptor)
                    ? ObjectModel.arrayBytes(descriptor, length)
                    : Descriptor.fixedBytes(descriptor);
            if (top + sizeBytes > objects.end()) {
                return;
            }
            model.initialize(top, Long.BYTES, type);
            if (Descriptor.isArray(descriptor)) {
                model.memory().putInt(top + model.layout().headerBytes(), length);
            }
            model.writeRef(handle(count), ObjectModel.compress(top));
            addresses[count++] = top;
            top += sizeBytes;
        }
    }

    /** The first half is all alive, as one list; the second has dead objects, nulls and shared targets. */
    private void link() {
        for (int index = 0; index < count; index++) {
            int next = index + 1;
            int[] slots = {0};
            model.forEachSlot(addresses[index], slot -> {
                int target = next < count / 2 && slots[0]++ == 0 ? next : random.nextInt(count + count / 4);
                model.writeRef(slot, target < count ? reference(target) : 0);
            });
        }
    }

    private int reference(int index) {
        return ObjectModel.compress(model.slotsHoldAddresses() ? addresses[index] : handle(index));
    }

    private long handle(int index) {
        return handles + (long) index * Long.BYTES;
    }

    @Override
    public void visitRoots(LongUnaryOperator visitor) {
        for (int root = 0; root < 2 * ROOTS; root++) {
            long _ = visitor.applyAsLong(addresses[root % ROOTS]);
        }
    }

    @Override
    public void sweepWeak(LongUnaryOperator fate) {
        for (int index = 0; index < count; index += count / 16) {
            long _ = fate.applyAsLong(addresses[index]);
        }
    }

    @Override
    public void sweepYoungWeak(LongUnaryOperator fate) {
        sweepWeak(fate);
    }

    @Override
    public void phase(String name, Runnable work) {
        work.run();
    }

    @Override
    public boolean mustBeFull() {
        return false;
    }

    @Override
    public boolean isRequested() {
        return false;
    }

    @Override
    public void kind(String name, Scope scope) {}

    @Override
    public void visitPinned(LongConsumer visitor) {}

    @Override
    public void moved(long copiedBytes, long promotedBytes) {}

    @Override
    public void note(String name, long value) {}
}
