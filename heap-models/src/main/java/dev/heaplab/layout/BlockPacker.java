package dev.heaplab.layout;

import dev.heaplab.layout.Packing.Item;
import dev.heaplab.memory.Alignment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * HotSpot's packing in JDK 8: a type's fields form one block after its parent's, whose holes stay empty. Primitives go
 * by falling width.
 *
 * @param compactFields whether narrower fields fill the gap before the first 8-byte primitive
 */
public record BlockPacker(Style style, boolean compactFields) implements FieldPacker {
    /** Where references go: HotSpot's {@code FieldsAllocationStyle}. */
    public enum Style {
        REFERENCES_FIRST,
        REFERENCES_LAST,
        /** First if they then touch the parent's last reference, and otherwise last. */
        REFERENCES_JOINED
    }

    /** The VM has these classes' offsets built in, so it packs them one way whatever its options. */
    private static final Set<String> FIXED_CLASSES = Set.of(
            "java.lang.AssertionStatusDirectives",
            "java.lang.Boolean",
            "java.lang.Byte",
            "java.lang.Character",
            "java.lang.Class",
            "java.lang.ClassLoader",
            "java.lang.Double",
            "java.lang.Float",
            "java.lang.Integer",
            "java.lang.Long",
            "java.lang.Short",
            "java.lang.StackTraceElement",
            "java.lang.String",
            "java.lang.Throwable",
            "java.lang.ref.Reference",
            "java.lang.ref.SoftReference");

    @Override
    public Shape pack(Layout layout, Shape parent, Declaration type) {
        Packing packing = new Packing(layout, parent, type, (int) Alignment.up(parent.endOffset(), layout.refBytes()));
        boolean fixed = FIXED_CLASSES.contains(type.name());
        boolean referencesFirst = fixed || referencesFirst(layout, parent, packing.end());

        List<Item> items = Packing.byWidth(packing.uncontended(), referencesFirst);
        int next = 0;
        while (referencesFirst && next < items.size() && items.get(next).isReference()) {
            packing.append(items.get(next++));
        }
        List<Item> rest = items.subList(next, items.size());
        if (compactFields && !fixed && !rest.isEmpty() && rest.getFirst().width() == Long.BYTES) {
            rest = fillGap(packing, rest);
        }
        rest.forEach(packing::append);

        appendContendedGroups(packing);
        if (type.isPadded()) {
            packing.padAgainstContention();
        }
        return packing.finish();
    }

    private boolean referencesFirst(Layout layout, Shape parent, int startOffset) {
        return switch (style) {
            case REFERENCES_FIRST -> true;
            case REFERENCES_LAST -> false;
            // The VM takes Reference's last fields out of the maps that it consults here.
            case REFERENCES_JOINED ->
                !parent.endsWithReferenceClass()
                        && parent.fields().stream()
                                .anyMatch(field ->
                                        field.kind() == Kind.REF && field.offset() + layout.refBytes() == startOffset);
        };
    }

    /** Places what fits before the next multiple of 8, and returns the other items. */
    private static List<Item> fillGap(Packing packing, List<Item> items) {
        long gapEnd = Alignment.up(packing.end(), Long.BYTES);
        List<Item> rest = new ArrayList<>();
        for (Item item : items) {
            if (packing.end() + item.width() <= gapEnd) {
                packing.append(item);
            } else {
                rest.add(item);
            }
        }
        return rest;
    }

    private static void appendContendedGroups(Packing packing) {
        List<List<Item>> groups = new ArrayList<>(packing.contendedGroups());
        groups.sort(Comparator.comparingInt(group -> group.getFirst().field().contendedGroup()));
        if (!groups.isEmpty()) {
            packing.padAgainstContention();
        }
        for (List<Item> group : groups) {
            group.forEach(packing::append);
            packing.padAgainstContention();
        }
    }
}
