package dev.heaplab.heap;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.layout.Kind;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.model.Access;
import dev.heaplab.model.ObjectModel;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Each kind of damage to an array is named, with the way to it. */
class VerifierTest {
    @AutoClose
    private final HeapFixture test =
            new HeapFixture(HeapFixture.config().layout("hotspot25").access(Access.HANDLE));

    private final ObjectModel model = test.heap.model();
    private final int array = test.heap.arrayType(Kind.INT).allocate(test.mutator, 2);
    private final long address = test.heap.addressOf(array);

    @Test
    void aForwardedObject() {
        model.memory().putLong(address, MarkWord.forwardingTo(address));
        assertBroken("no reference leads to an object that was copied away");
    }

    @Test
    void aHeaderWithNoType() {
        model.memory().putInt(address + Long.BYTES, 0);
        assertBroken("every header names a type");
    }

    @Test
    void aHandleOfAnotherType() {
        model.writeRef(ObjectModel.expand(array) + model.layout().refBytes(), test.cell.pointer());
        assertBroken("a handle and its object's header name the same type");
    }

    @Test
    void aNegativeLength() {
        model.memory().putInt(address + model.layout().headerBytes(), -1);
        assertBroken("no array has a negative length");
    }

    @Test
    void aLengthPastTheHeldPages() {
        model.memory().putInt(address + model.layout().headerBytes(), 1 << 20);
        assertBroken("every object lies in pages that the budget was charged for");
    }

    @Test
    void aLengthThatReachesTheNextObject() {
        test.heap.pushRef(test.mutator, test.cell(1));
        model.memory().putInt(address + model.layout().headerBytes(), 3);
        assertBroken("no two objects overlap");
    }

    private void assertBroken(String invariant) {
        test.heap.newRoot("damaged").set(array);
        assertThatThrownBy(() -> test.heap.verify(test.mutator))
                .isInstanceOf(BrokenHeapException.class)
                .hasMessageContainingAll(invariant, "reached by global root damaged");
    }
}
