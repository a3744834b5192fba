package dev.heaplab.heap;

import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.Memory;
import dev.heaplab.model.ObjectModel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * One breadth-first search from the roots, which remembers how it reached each object. It shares no code with
 * collectors' tracing, so that it can judge that. Its state is off-heap, and dropped on closing.
 */
final class Traversal implements AutoCloseable {
    /** Sees each reference slot that is not null, before its target is queued. */
    @FunctionalInterface
    interface EdgeVisitor {
        void visit(long slot, int ref);
    }

    private static final int SHOWN_STEPS = 8;

    private final HeapWalk heap;
    private final ObjectModel model;
    private final List<Root> roots;
    private final Bitmap seen;
    /** For each object found: its reference, and its parent's index here or the complement of its root's index. */
    private final Memory queue;

    private int found;
    private int current;

    Traversal(HeapWalk heap) {
        this.heap = heap;
        this.model = heap.model();
        this.roots = heap.roots();
        this.seen = newBitmap(model);
        this.queue = Memory.reserve(model.memory().size());
    }

    static Bitmap newBitmap(ObjectModel model) {
        long tableBytes = Bitmap.tableBytes(model.memory().size(), ObjectModel.REF_SHIFT);
        return new Bitmap(Memory.reserve(tableBytes), 0, ObjectModel.REF_SHIFT);
    }

    /** Each object is given to {@code objects} before anything is read from it. */
    void run(IntConsumer objects, EdgeVisitor edges) {
        for (int index = 0; index < roots.size(); index++) {
            enqueue(roots.get(index).ref(), ~index);
        }
        for (current = 0; current < found; current++) {
            objects.accept(refAt(current));
            model.forEachSlot(model.addressOf(refAt(current)), slot -> {
                int ref = model.readRef(slot);
                if (ref != Heap.NULL) {
                    edges.visit(slot, ref);
                    enqueue(ref, current);
                }
            });
        }
    }

    /** The shortest way from a root to the object that is being visited. The middle of a long one is left out. */
    String path() {
        int length = 0;
        for (int index = current; parentAt(index) >= 0; index = parentAt(index)) {
            length++;
        }
        Deque<String> steps = new ArrayDeque<>();
        int index = current;
        for (int step = 0; step < length; step++, index = parentAt(index)) {
            if (step < SHOWN_STEPS || step >= length - SHOWN_STEPS) {
                steps.addFirst(describeEdge(refAt(parentAt(index)), refAt(index)));
            } else if (step == SHOWN_STEPS) {
                steps.addFirst("(" + (length - 2 * SHOWN_STEPS) + " more)");
            }
        }
        steps.addFirst(roots.get(~parentAt(index)).name());
        return String.join(" -> ", steps);
    }

    /** A slot of a sound object, as {@code Node@0x800010.left} or {@code Node[]@0x800020[3]}. */
    String describeSlot(int holder, long slot) {
        long address = model.addressOf(holder);
        long offset = slot - address;
        Type type = heap.typeOf(holder);
        String member = switch (type) {
            case ArrayType array -> "[" + (offset - array.baseOffset()) / array.elementBytes() + "]";
            case ObjectType object ->
                object.fields().stream()
                        .filter(field -> field.offset() == offset)
                        .map(field -> "." + field.name())
                        .findFirst()
                        .orElseThrow();
        };
        return "%s@0x%x%s".formatted(type.name(), address, member);
    }

    int currentRef() {
        return refAt(current);
    }

    @Override
    public void close() {
        seen.bits().close();
        queue.close();
    }

    private String describeEdge(int holder, int target) {
        long[] match = {0};
        model.forEachSlot(model.addressOf(holder), slot -> {
            if (match[0] == 0 && model.readRef(slot) == target) {
                match[0] = slot;
            }
        });
        return describeSlot(holder, match[0]);
    }

    /** A reference outside the memory is queued too, so that the visitor can report it with its path. */
    private void enqueue(int ref, int parent) {
        long position = ObjectModel.expand(ref);
        if (position >= model.memory().size() || seen.set(position)) {
            queue.putInt(8L * found, ref);
            queue.putInt(8L * found + 4, parent);
            found++;
        }
    }

    private int refAt(int index) {
        return queue.getInt(8L * index);
    }

    private int parentAt(int index) {
        return queue.getInt(8L * index + 4);
    }
}
