package dev.heaplab.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.heap.Field;
import dev.heaplab.heap.HeapFixture;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.layout.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

class ObjectModelTest {
    @Property(tries = 100, seed = "1")
    void theSlotsOfAnObjectAreItsReferenceFieldsInAddressOrder(
            @ForAll @Size(max = 3) List<@Size(max = 80) List<Kind>> hierarchy, @ForAll boolean wide) {
        try (HeapFixture test = new HeapFixture(HeapFixture.config().layout(wide ? "wide" : "compact"))) {
            ObjectType type = test.cell;
            for (List<Kind> kinds : hierarchy) {
                var fields = IntStream.range(0, kinds.size())
                        .mapToObj(index -> kinds.get(index).field("f" + index));
                type = test.heap.defineType("Level", type, fields.toList());
            }
            long address = test.heap.addressOf(type.allocate(test.mutator));
            List<Integer> offsets = new ArrayList<>();
            test.heap.model().forEachSlot(address, slot -> offsets.add((int) (slot - address)));
            assertThat(offsets)
                    .isEqualTo(type.fields().stream()
                            .filter(field -> field.kind() == Kind.REF)
                            .map(Field::offset)
                            .sorted()
                            .toList());
            assertThat(test.heap.model().sizeBytes(address)).isEqualTo(type.sizeBytes());
        }
    }

    @Property(tries = 200, seed = "1")
    void everyReferenceIsAnAddressBelow32Gib(@ForAll int ref) {
        assertThat(ObjectModel.expand(ref)).isBetween(0L, ObjectModel.MAX_ADDRESS - 8);
        assertThat(ObjectModel.compress(ObjectModel.expand(ref))).isEqualTo(ref);
    }
}
