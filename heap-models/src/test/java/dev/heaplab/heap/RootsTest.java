package dev.heaplab.heap;

import static dev.heaplab.plugin.Sizes.KIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RootsTest {
    @AutoClose
    private final HeapFixture test = new HeapFixture(HeapFixture.config().stackBytes(4 * KIB));

    private final Heap heap = test.heap;
    private final Mutator mutator = test.mutator;

    @Test
    void aFrameKeepsAndFollowsItsObjectsUntilItIsPopped() {
        int before = test.cell(7);
        long frame = heap.pushRef(mutator, before);
        assertThat(test.collect()).isEqualTo(test.cell.sizeBytes());
        assertThat(heap.getSlot(frame, 0)).isNotEqualTo(before);
        assertThat(test.value.getInt(heap.getSlot(frame, 0))).isEqualTo(7);
        heap.popFrame(mutator, frame);
        assertThat(test.collect()).isZero();
    }

    @Test
    void poppingAFramePopsThoseAboveAndNewFramesAreNull() {
        long outer = heap.pushRef(mutator, test.cell(1));
        heap.pushRef(mutator, test.cell(2));
        heap.popFrame(mutator, outer);
        long frame = heap.pushFrame(mutator, 2);
        assertThat(new int[] {heap.getSlot(frame, 0), heap.getSlot(frame, 1)}).containsOnly(Heap.NULL);
        assertThat(test.collect()).isZero();
    }

    @Test
    void aFullStackOverflowsAndStaysUsable() {
        long frame = heap.pushFrame(mutator, 1024);
        heap.setSlot(frame, 1023, test.cell(5));
        assertThatThrownBy(() -> heap.pushFrame(mutator, 1))
                .isInstanceOf(OutOfStackException.class)
                .hasMessageContaining("4096 bytes");
        test.collect();
        assertThat(test.value.getInt(heap.getSlot(frame, 1023))).isEqualTo(5);
        heap.popFrame(mutator, frame);
        assertThat(heap.pushFrame(mutator, 1)).isEqualTo(frame);
    }

    @Test
    void aFrameOfNegativeSizeIsRefused() {
        assertThatThrownBy(() -> heap.pushFrame(mutator, -1)).isInstanceOf(OutOfStackException.class);
    }

    @Test
    void poppingAFrameThatIsGoneIsRefused() {
        long outer = heap.pushFrame(mutator, 1);
        long inner = heap.pushFrame(mutator, 1);
        heap.popFrame(mutator, outer);
        assertThatIllegalArgumentException().isThrownBy(() -> heap.popFrame(mutator, inner));
    }

    @Test
    void aClosedMutatorsFramesAreNoRoots() {
        try (Mutator other = heap.attach()) {
            heap.pushRef(other, test.cell.allocate(other));
        }
        assertThat(test.collect()).isZero();
    }

    @Test
    void aGlobalRootKeepsItsObjectUntilItIsClosed() {
        GlobalRoot root = heap.newRoot("cache");
        root.set(test.cell(3));
        test.collect();
        assertThat(test.value.getInt(root.get())).isEqualTo(3);
        root.close();
        assertThat(test.collect()).isZero();
        assertThatIllegalStateException().isThrownBy(() -> root.set(Heap.NULL)).withMessageContaining("cache");
    }

    @Test
    void aClosedReferenceIsNotQueued() {
        Queue<HeapReference> queue = new ArrayDeque<>();
        heap.newReference(HeapReference.Strength.SOFT, test.cell(1), queue).close();
        HeapReference open = heap.newReference(HeapReference.Strength.PHANTOM, test.cell(2), queue);
        assertThat(test.collect()).isZero();
        assertThat(queue).containsExactly(open);
    }

    @Test
    void aWalkFindsEachRootAndEachReachableObjectOnce() {
        long frame = test.list(3);
        heap.newRoot("head").set(heap.getSlot(frame, 0));
        test.cell(99);
        Queue<Integer> values = new ArrayDeque<>();
        var roots = heap.inspect(mutator, walk -> {
            walk.forEachObject(ref -> values.add(test.value.getInt(ref)));
            return walk.roots();
        });
        assertThat(values).containsExactly(2, 1, 0);
        assertThat(roots).map(Root::name).containsExactly("mutator 1 stack slot 0", "global root head");
    }
}
