package dev.heaplab.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Primitives by falling width, then references, each in the first hole that fits, a parent's holes included. */
public record HoleFillingPacker() implements FieldPacker {
    @Override
    public Shape pack(Layout layout, Shape parent, List<FieldSpec> declared) {
        BitSet taken = new BitSet();
        taken.set(0, layout.headerBytes());
        parent.fields().forEach(field -> taken.set(field.offset(), field.offset() + layout.widthBytes(field.kind())));
        PlacedField[] placed = new PlacedField[declared.size()];
        IntStream.range(0, placed.length)
                .boxed()
                .sorted(Comparator.comparingInt(index -> -declared.get(index).kind().primitiveBytes))
                .forEachOrdered(index -> {
                    FieldSpec field = declared.get(index);
                    int width = layout.widthBytes(field.kind());
                    int offset = taken.nextClearBit(0) / width * width;
                    while (!taken.get(offset, offset + width).isEmpty()) {
                        offset += width;
                    }
                    taken.set(offset, offset + width);
                    placed[index] = new PlacedField(field.name(), field.kind(), offset);
                });
        List<PlacedField> fields = new ArrayList<>(parent.fields());
        fields.addAll(Arrays.asList(placed));
        return new Shape(fields, taken.length());
    }
}
