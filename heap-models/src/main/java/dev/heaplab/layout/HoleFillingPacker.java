package dev.heaplab.layout;

import dev.heaplab.layout.Packing.Item;
import dev.heaplab.memory.Alignment;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * HotSpot's packing since JDK 15: primitives by falling width, then references, each in the smallest hole that fits, a
 * parent's holes included, or else at the end.
 *
 * @param joinReferences whether references go first when the parent's last field is one, as in JDK 25
 */
public record HoleFillingPacker(boolean joinReferences) implements FieldPacker {
    private record Hole(int start, int end) {
        static final Comparator<Hole> BEST_FIRST =
                Comparator.comparingInt((Hole hole) -> hole.end - hole.start).thenComparingInt(hole -> -hole.start);
    }

    public HoleFillingPacker() {
        this(false);
    }

    @Override
    public Shape pack(Layout layout, Shape parent, Declaration type) {
        // Only alignment makes holes, and later fields fill them, so there are never more than a few.
        NavigableSet<Hole> holes = new TreeSet<>(Hole.BEST_FIRST);
        List<PlacedField> inherited = parent.fieldsByOffset();
        int end = layout.headerBytes();
        for (PlacedField field : inherited) {
            addHole(holes, end, field.offset());
            end = field.offset() + layout.widthBytes(field.kind());
        }
        Packing packing =
                new Packing(layout, parent, type, end + (parent.contended() ? Packing.CONTENDED_PADDING_BYTES : 0));

        boolean appendOnly = type.isPadded() || (parent.contended() && !inherited.isEmpty());
        boolean referencesFirst =
                joinReferences && !inherited.isEmpty() && inherited.getLast().kind() == Kind.REF;
        for (Item item : Packing.byWidth(packing.uncontended(), referencesFirst)) {
            if (appendOnly) {
                packing.append(item);
            } else {
                fill(holes, packing, item);
            }
        }

        for (List<Item> group : packing.contendedGroups()) {
            packing.padAgainstContention();
            Packing.byWidth(group, false).forEach(packing::append);
        }
        if (type.isPadded() || !packing.contendedGroups().isEmpty()) {
            packing.padAgainstContention();
        }
        return packing.finish();
    }

    private static void fill(NavigableSet<Hole> holes, Packing packing, Item item) {
        Hole hole = holes.stream()
                .filter(candidate -> Alignment.up(candidate.start, item.width()) + item.width() <= candidate.end)
                .findFirst()
                .orElseGet(() -> new Hole(packing.end(), packing.end()));
        int offset = (int) Alignment.up(hole.start, item.width());
        packing.place(item, offset);
        holes.remove(hole);
        addHole(holes, hole.start, offset);
        addHole(holes, offset + item.width(), hole.end);
    }

    private static void addHole(NavigableSet<Hole> holes, int start, int end) {
        if (start < end) {
            holes.add(new Hole(start, end));
        }
    }
}
