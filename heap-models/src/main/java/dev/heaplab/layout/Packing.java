package dev.heaplab.layout;

import dev.heaplab.memory.Alignment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One type's fields while a packer places them, and the end of the object so far. */
final class Packing {
    /** HotSpot's default {@code ContendedPaddingWidth}. */
    static final int CONTENDED_PADDING_BYTES = 128;

    /** A declared field and its position among the type's own. */
    record Item(int index, FieldSpec field, int width) {
        boolean isReference() {
            return field.kind() == Kind.REF;
        }
    }

    private final Shape parent;
    private final Declaration type;
    private final List<Item> uncontended = new ArrayList<>();
    private final List<List<Item>> contendedGroups = new ArrayList<>();
    private final int[] offsets;
    private int end;

    Packing(Layout layout, Shape parent, Declaration type, int startOffset) {
        this.parent = parent;
        this.type = type;
        offsets = new int[type.fields().size()];
        end = startOffset + (type.isPadded() ? CONTENDED_PADDING_BYTES : 0);
        Map<Integer, List<Item>> sharedGroups = new HashMap<>();
        for (int index = 0; index < offsets.length; index++) {
            FieldSpec field = type.fields().get(index);
            List<Item> group = switch (field.contendedGroup()) {
                case FieldSpec.UNCONTENDED -> uncontended;
                case FieldSpec.OWN_GROUP -> newGroup();
                default -> sharedGroups.computeIfAbsent(field.contendedGroup(), _ -> newGroup());
            };
            group.add(new Item(index, field, layout.widthBytes(field.kind())));
        }
    }

    /** Primitives by falling width, with the references before or after them; otherwise as declared. */
    static List<Item> byWidth(List<Item> items, boolean referencesFirst) {
        return items.stream()
                .sorted(Comparator.comparing((Item item) -> item.isReference() != referencesFirst)
                        .thenComparingInt(item -> -item.width()))
                .toList();
    }

    List<Item> uncontended() {
        return uncontended;
    }

    /** In the order of their first fields. */
    List<List<Item>> contendedGroups() {
        return contendedGroups;
    }

    int end() {
        return end;
    }

    void place(Item item, int offset) {
        offsets[item.index()] = offset;
        end = Math.max(end, offset + item.width());
    }

    void append(Item item) {
        place(item, (int) Alignment.up(end, item.width()));
    }

    void padAgainstContention() {
        end = Math.addExact(end, CONTENDED_PADDING_BYTES);
    }

    Shape finish() {
        List<PlacedField> fields = new ArrayList<>(parent.fields());
        for (int index = 0; index < offsets.length; index++) {
            FieldSpec field = type.fields().get(index);
            fields.add(new PlacedField(field.name(), field.kind(), offsets[index]));
        }
        boolean contended = type.contention() != Declaration.Contention.NONE || !contendedGroups.isEmpty();
        boolean endsWithReferenceClass = type.name().equals("java.lang.ref.Reference")
                || (parent.endsWithReferenceClass() && offsets.length == 0);
        return new Shape(fields, end, parent.contended() || contended, endsWithReferenceClass);
    }

    private List<Item> newGroup() {
        contendedGroups.add(new ArrayList<>());
        return contendedGroups.getLast();
    }
}
