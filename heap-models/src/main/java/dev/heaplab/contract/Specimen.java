package dev.heaplab.contract;

import dev.heaplab.heap.Heap;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.heap.Type;
import dev.heaplab.layout.FieldSpec;
import dev.heaplab.layout.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The types of a {@link ShadowHeap}'s objects. */
public enum Specimen {
    /** Two references and an int. */
    NODE(heap -> heap.defineType("Node", Kind.REF.field("left"), Kind.REF.field("right"), Kind.INT.field("value"))),
    REFS(Kind.REF),
    EMPTY(heap -> heap.defineType("Empty")),
    /** One field of every kind. */
    MIXED(heap -> everyKind(heap, "Mixed")),
    /** Inherits a field of every kind, and adds some that can fill its parent's gaps. */
    DERIVED(heap -> heap.defineType(
            "Derived",
            everyKind(heap, "Base"),
            List.of(Kind.BYTE.field("flags"), Kind.REF.field("extra"), Kind.LONG.field("stamp")))),
    /** Has references on both sides of offset 128 in every layout. */
    WIDE(Specimen::wide),
    BOOLEANS(Kind.BOOLEAN),
    BYTES(Kind.BYTE),
    SHORTS(Kind.SHORT),
    CHARS(Kind.CHAR),
    INTS(Kind.INT),
    FLOATS(Kind.FLOAT),
    LONGS(Kind.LONG),
    DOUBLES(Kind.DOUBLE);

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<Heap, Type> definition;

    Specimen(Function<Heap, Type> definition) {
        this.definition = definition;
    }

    Specimen(Kind element) {
        this(heap -> heap.arrayType(element));
    }

    /** Any number stands for a specimen. */
    static Specimen of(int number) {
        return Action.choose(values(), number);
    }

    Type define(Heap heap) {
        return definition.apply(heap);
    }

    private static ObjectType everyKind(Heap heap, String name) {
        return heap.defineType(
                name,
                Arrays.stream(Kind.values())
                        .map(kind -> kind.field(kind + "Field"))
                        .toArray(FieldSpec[]::new));
    }

    private static ObjectType wide(Heap heap) {
        return heap.defineType(
                "Wide",
                IntStream.range(0, 48)
                        .mapToObj(index -> (index % 8 == 7 ? Kind.LONG : Kind.REF).field("f" + index))
                        .toArray(FieldSpec[]::new));
    }
}
