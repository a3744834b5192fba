package dev.heaplab.heap;

import static dev.heaplab.plugin.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.layout.Kind;
import dev.heaplab.plugin.ConfigurationException;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Typed access to fields and elements, and what happens when it is misused. */
class AccessTest {
    @AutoClose
    private final HeapFixture test = new HeapFixture(HeapFixture.config());

    private final Heap heap = test.heap;
    private final Mutator mutator = test.mutator;
    private final ArrayType ints = heap.arrayType(Kind.INT);

    @Test
    void fieldsOfEveryKindReadBackTheirExtremes() {
        ObjectType type = heap.defineType(
                "All",
                null,
                Arrays.stream(Kind.values())
                        .map(kind -> kind.field(kind.toString()))
                        .toList());
        int object = type.allocate(mutator);
        type.field("boolean").setBoolean(object, true);
        type.field("byte").setByte(object, Byte.MIN_VALUE);
        type.field("short").setShort(object, Short.MIN_VALUE);
        type.field("char").setChar(object, Character.MAX_VALUE);
        type.field("float").setFloat(object, -0f);
        type.field("long").setLong(object, Long.MIN_VALUE);
        type.field("double").setDouble(object, Double.MIN_VALUE);
        assertThat(type.field("boolean").getBoolean(object)).isTrue();
        assertThat(type.field("byte").getByte(object)).isEqualTo(Byte.MIN_VALUE);
        assertThat(type.field("short").getShort(object)).isEqualTo(Short.MIN_VALUE);
        assertThat(type.field("char").getChar(object)).isEqualTo(Character.MAX_VALUE);
        assertThat(1 / type.field("float").getFloat(object)).isNegative();
        assertThat(type.field("long").getLong(object)).isEqualTo(Long.MIN_VALUE);
        assertThat(type.field("double").getDouble(object)).isEqualTo(Double.MIN_VALUE);
    }

    @Test
    void elementsOfEveryKindReadBackTheirExtremes() {
        assertThat(roundTrip(Kind.BOOLEAN, (t, a) -> t.setBoolean(a, 1, true), (t, a) -> t.getBoolean(a, 1)))
                .isEqualTo(true);
        assertThat(roundTrip(Kind.BYTE, (t, a) -> t.setByte(a, 1, (byte) -2), (t, a) -> t.getByte(a, 1)))
                .isEqualTo((byte) -2);
        assertThat(roundTrip(Kind.SHORT, (t, a) -> t.setShort(a, 1, (short) -2), (t, a) -> t.getShort(a, 1)))
                .isEqualTo((short) -2);
        assertThat(roundTrip(Kind.CHAR, (t, a) -> t.setChar(a, 1, (char) 0xFFFE), (t, a) -> t.getChar(a, 1)))
                .isEqualTo((char) 0xFFFE);
        assertThat(roundTrip(Kind.FLOAT, (t, a) -> t.setFloat(a, 1, -0f), (t, a) -> t.getFloat(a, 1)))
                .isEqualTo(-0f);
        assertThat(roundTrip(Kind.LONG, (t, a) -> t.setLong(a, 1, Long.MIN_VALUE), (t, a) -> t.getLong(a, 1)))
                .isEqualTo(Long.MIN_VALUE);
        assertThat(roundTrip(Kind.DOUBLE, (t, a) -> t.setDouble(a, 1, Double.NaN), (t, a) -> t.getDouble(a, 1)))
                .isEqualTo(Double.NaN);
    }

    @Test
    void aCompareAndSetChangesOnlyWhatItExpected() {
        int array = ints.allocate(mutator, 2);
        assertThat(ints.compareAndSetInt(array, 1, 5, 6)).isFalse();
        assertThat(ints.compareAndSetInt(array, 1, 0, 7)).isTrue();
        assertThat(ints.getInt(array, 1)).isEqualTo(7);
        ArrayType longs = heap.arrayType(Kind.LONG);
        int wide = longs.allocate(mutator, 2);
        assertThat(longs.compareAndSetLong(wide, 1, 1L << 32, 6)).isFalse();
        assertThat(longs.compareAndSetLong(wide, 1, 0, -7)).isTrue();
        assertThat(longs.getLong(wide, 1)).isEqualTo(-7);

        Field count = heap.defineType("Counter", Kind.LONG.field("count")).field("count");
        int counter = count.owner().allocate(mutator);
        assertThat(count.compareAndSetLong(counter, 1L << 32, 6)).isFalse();
        assertThat(count.compareAndSetLong(counter, 0, -7)).isTrue();
        assertThat(count.getLong(counter)).isEqualTo(-7);

        int cell = test.cell(1);
        assertThat(test.value.compareAndSetInt(cell, 0, 2)).isFalse();
        assertThat(test.value.compareAndSetInt(cell, 1, 2)).isTrue();
        assertThat(test.next.compareAndSetRef(mutator, cell, cell, array)).isFalse();
        assertThat(test.next.getRef(mutator, cell)).isEqualTo(Heap.NULL);
    }

    @Test
    void aSubtypeHasItsParentsFieldsAndMayHideOne() {
        ObjectType child = heap.defineType("Child", test.cell, List.of(Kind.LONG.field("value")));
        int object = child.allocate(mutator);
        test.value.setInt(object, 1);
        child.field("value").setLong(object, -1);
        assertThat(test.value.getInt(object)).isEqualTo(1);
        assertThat(heap.typeOf(object)).isEqualTo(child);
        assertThatThrownBy(() -> child.field("value").getLong(test.cell(0)))
                .isInstanceOf(ClassCastException.class)
                .hasMessage("an object of type Cell has no field Child.value");
    }

    @Test
    void misuseOfAFieldOrArrayNamesTheCause() {
        int cell = test.cell(1);
        assertThatNullPointerException().isThrownBy(() -> test.value.getInt(Heap.NULL));
        assertThatNullPointerException().isThrownBy(() -> ints.length(Heap.NULL));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> test.value.getLong(cell))
                .withMessage("Cell.value holds int, not long");
        assertThatThrownBy(() -> ints.getInt(cell, 0)).isInstanceOf(ClassCastException.class);
        assertThatThrownBy(() -> ints.allocate(mutator, -1)).isInstanceOf(NegativeArraySizeException.class);
        assertThatThrownBy(() -> test.cell.field("nxet")).hasMessageContaining("next");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> heap.defineType("Twice", Kind.INT.field("x"), Kind.REF.field("x")))
                .withMessageContaining("x twice");
    }

    @Test
    void anIndexOutOfBoundsChangesNothing() {
        int array = ints.allocate(mutator, 3);
        ints.setInt(array, 0, 9);
        assertThatIndexOutOfBoundsException().isThrownBy(() -> ints.setInt(array, 3, 1));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> ints.getInt(array, -1));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> ints.copy(mutator, array, 0, array, 1, 3));
        assertThatIndexOutOfBoundsException()
                .isThrownBy(() -> ints.copy(mutator, array, 1, array, 1, Integer.MAX_VALUE));
        assertThat(ints.getInt(array, 1)).isZero();
    }

    @Test
    void aRawReferenceHeldAcrossACollectionIsReported() {
        int stale = test.cell(1);
        heap.pushRef(mutator, stale);
        test.collect();
        assertThatThrownBy(() -> test.value.getInt(stale)).hasMessageContaining("held across a safepoint");
        heap.pushRef(mutator, stale);
        assertThatThrownBy(() -> heap.verify(mutator))
                .isInstanceOf(BrokenHeapException.class)
                .hasMessageContaining("no reference dangles")
                .hasMessageEndingWith("mutator 1 stack slot 1");
    }

    @Test
    void aConfigurationThatCannotWorkIsRefused() {
        refused(() -> HeapFixture.config().maxBytes(1000), "The heap must have");
        refused(() -> HeapFixture.config().maxBytes(HeapConfig.MAX_HEAP_BYTES + 1), "The heap must have");
        refused(() -> HeapFixture.config().minBytes(2 * MIB), "larger than the maximum");
        refused(() -> HeapFixture.config().gcThreads(0), "GC threads");
        refused(() -> HeapFixture.config().gcEvery(-1), "-1");
        refused(() -> HeapFixture.config().layout("wdie"), "wide");
        refused(() -> HeapFixture.config().set("sizing.min-free", 0.5), "sizing.min-free");
        refused(() -> HeapFixture.config().minBytes(MIB / 2).set("sizing.min-free", 0.9), "above sizing.max-free");
    }

    private Object roundTrip(Kind kind, ObjIntConsumer<ArrayType> write, BiFunction<ArrayType, Integer, Object> read) {
        ArrayType type = heap.arrayType(kind);
        int array = type.allocate(mutator, 3);
        write.accept(type, array);
        return read.apply(type, array);
    }

    private static void refused(Supplier<HeapConfig> config, String cause) {
        assertThatThrownBy(() -> config.get().create())
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining(cause);
    }
}
