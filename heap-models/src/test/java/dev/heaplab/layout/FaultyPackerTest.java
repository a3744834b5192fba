package dev.heaplab.layout;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.heaplab.plugin.ConfigurationException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FaultyPackerTest {
    private static final PlacedField ID = new PlacedField("id", Kind.INT, 12);
    private static final PlacedField NEXT = new PlacedField("next", Kind.REF, 24);
    private static final Declaration NODE =
            new Declaration("Node", List.of(Kind.LONG.field("key"), Kind.REF.field("next")));

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments(shape(32, ID, key(24), NEXT), "ref next at offset 24 overlaps long key at offset 24"),
                arguments(shape(48, ID, key(36), NEXT), "long key at offset 36 is not aligned to its 8 bytes"),
                arguments(shape(32, ID, key(8), NEXT), "long key at offset 8 overlaps the 12-byte header"),
                arguments(shape(32, ID, key(-8), NEXT), "long key at offset -8 overlaps the 12-byte header"),
                arguments(shape(32, ID, key(16)), "the field ref next is lost"),
                arguments(shape(32, ID, NEXT, key(16)), "the field long key is lost or out of the order"),
                arguments(shape(32, ID, key(16), new PlacedField("next", Kind.INT, 24)), "the field ref next is lost"),
                arguments(shape(32, key(16), NEXT), "the inherited field int id at offset 12 is lost"),
                arguments(shape(32, new PlacedField("id", Kind.INT, 28), key(16), NEXT), "offset 12 is lost, moved"),
                arguments(shape(40, ID, key(16), NEXT, key(32)), "one field more than was declared"),
                arguments(shape(24, ID, key(16), NEXT), "the end offset 24 cuts off ref next at offset 24"),
                arguments(shape(Integer.MAX_VALUE, ID, key(16), NEXT), "the end offset 2147483647 is past"),
                arguments(null, "it returned no shape"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultIsRefusedWithTheTypeAndTheField(Shape result, String reason) {
        Layout layout = new Layout(Layouts.of("hotspot25").mark(), 4, 4, false, (_, _, _) -> result);

        assertThatThrownBy(() -> layout.extend(shape(16, ID), NODE))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContainingAll("FaultyPackerTest", "in Node", reason);
    }

    private static PlacedField key(int offset) {
        return new PlacedField("key", Kind.LONG, offset);
    }

    private static Shape shape(int endOffset, PlacedField... fields) {
        return new Shape(List.of(fields), endOffset);
    }
}
