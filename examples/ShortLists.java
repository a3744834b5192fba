import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.layout.Kind;
import dev.heaplab.objects.HeapPrograms;
import dev.heaplab.objects.ObjectWorkload;
import dev.heaplab.objects.program.Program;
import dev.heaplab.objects.program.Share;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A collector workload: builds lists, adds them up and drops them. Its plain form runs on the HotSpot peers. */
public final class ShortLists extends ObjectWorkload<ShortLists.Size> {
    private static final int LISTS = 2000;
    private static final Parameter<Integer> LENGTH = Parameter.count("length", 1000, 1, 100_000, "nodes in a list");

    public record Size(int length) {}

    public ShortLists() {
        super("short-lists", "lists that die young", Plain::new, OnHeap.class);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(LENGTH);
    }

    @Override
    protected Size size(Settings settings, int threads) {
        return new Size(settings.get(LENGTH));
    }

    @Override
    protected long ampleHeapBytes(Size size) {
        return 32 * Sizes.MIB;
    }

    private static final class Plain extends Program {
        private record Node(long value, @Nullable Node next) {}

        private final Size size;
        private final Share share;

        Plain(Size size, Share share) {
            this.size = size;
            this.share = share;
        }

        @Override
        public long run() {
            long sum = 0;
            for (long list = share.first(LISTS); list < share.end(LISTS); list++) {
                Node head = null;
                for (int index = 0; index < size.length(); index++) {
                    head = new Node(share.random(list) + index, head);
                }
                for (Node node = head; node != null; node = node.next()) {
                    sum += node.value();
                }
            }
            return sum;
        }
    }

    static final class OnHeap extends Program {
        private static final Heap HEAP = HeapPrograms.heapOf(MethodHandles.lookup());
        private static final ObjectType NODE =
                HEAP.defineType("Node", Kind.LONG.field("value"), Kind.REF.field("next"));
        private static final Field VALUE = NODE.field("value");
        private static final Field NEXT = NODE.field("next");

        private final Size size;
        private final Share share;
        private final Mutator mutator;

        OnHeap(Size size, Share share, Mutator mutator) {
            this.size = size;
            this.share = share;
            this.mutator = mutator;
        }

        @Override
        public long run() {
            long sum = 0;
            for (long list = share.first(LISTS); list < share.end(LISTS); list++) {
                // Allocating may move the list, so its head stays in a frame and is read again afterwards.
                long frame = HEAP.pushFrame(mutator, 1);
                for (int index = 0; index < size.length(); index++) {
                    int node = NODE.allocate(mutator);
                    VALUE.setLong(node, share.random(list) + index);
                    NEXT.setRef(mutator, node, HEAP.getSlot(frame, 0));
                    HEAP.setSlot(frame, 0, node);
                }
                for (int node = HEAP.getSlot(frame, 0); node != Heap.NULL; node = NEXT.getRef(mutator, node)) {
                    sum += VALUE.getLong(node);
                }
                HEAP.popFrame(mutator, frame);
            }
            return sum;
        }
    }
}
