package dev.heaplab.cli.diagram;

import dev.heaplab.cli.diagram.Diagram.HeapObject;
import dev.heaplab.cli.diagram.Diagram.Row;
import dev.heaplab.guest.Moment;
import dev.heaplab.guest.Moment.Value;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.heap.Type;
import dev.heaplab.layout.Kind;
import dev.heaplab.layout.Layout;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.model.ObjectModel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The objects of one step: those nearest to the rows that are drawn, and then those that have become garbage. */
final class HeapPicture {
    static final int MAX_OBJECTS = 40;

    private static final int MAX_ROWS = 16;
    private static final int MAX_TRACED_SLOTS = 50_000;

    /** The JDK's objects, apart from its collections, lead far away from the program. */
    private static final Pattern MACHINERY = Pattern.compile("(java\\.(?!util\\.)|jdk\\.|sun\\.)[^\\[]*");

    private final Moment moment;
    private final Heap heap;
    private final Identities identities;
    private final List<Integer> drawn = new ArrayList<>();
    private boolean overflowed;

    HeapPicture(Moment moment, Identities identities) {
        this.moment = moment;
        this.heap = moment.heap();
        this.identities = identities;
    }

    /** A row whose object, if it has one and there is room, joins the picture. */
    Row row(String place, String name, Value value) {
        if (value.isReference() && (int) value.bits() != Heap.NULL && !drawn.contains((int) value.bits())) {
            draw((int) value.bits());
        }
        return rowWithin(place, name, value);
    }

    /** Call after the last {@link #row}. */
    List<HeapObject> objects(List<Moment.Frame> stack) {
        for (int next = 0; next < drawn.size(); next++) {
            fields(drawn.get(next), true);
        }
        moment.literals().stream().filter(ref -> !drawn.contains(ref)).forEach(this::draw);
        int reachable = drawn.size();
        if (!overflowed) {
            garbage(stack).forEach(this::draw);
        }
        return drawn.stream()
                .sorted(Comparator.comparingLong(heap::addressOf))
                .map(ref -> describe(ref, drawn.indexOf(ref) >= reachable))
                .toList();
    }

    boolean overflowed() {
        return overflowed;
    }

    List<Integer> refs() {
        return drawn;
    }

    private void draw(int ref) {
        if (drawn.size() < MAX_OBJECTS) {
            drawn.add(ref);
        } else {
            overflowed = true;
        }
    }

    private Row rowWithin(String place, String name, Value value) {
        int ref = (int) value.bits();
        return new Row(
                place, name, Values.text(value), value.isReference() && drawn.contains(ref) ? identities.idOf(ref) : 0);
    }

    private HeapObject describe(int ref, boolean unreachable) {
        Type type = heap.typeOf(ref);
        return new HeapObject(
                identities.idOf(ref),
                type.name(),
                typeAddress(type),
                Values.hex(heap.addressOf(ref)),
                heap.model().slotsHoldAddresses() ? "" : Values.text(Values.reference(ref)),
                heap.sizeBytes(ref),
                header(ref, type),
                fields(ref, false),
                unreachable);
    }

    private List<Row> header(int ref, Type type) {
        Layout layout = heap.model().layout();
        long mark = heap.markWord(ref);
        String state = (MarkWord.age(mark) == 0 ? "" : ", age " + MarkWord.age(mark))
                + (layout.mark().hash(mark) == 0 ? "" : ", hashed")
                + (MarkWord.lockBits(mark) == MarkWord.THIN ? ", locked" : "")
                + (MarkWord.lockBits(mark) == MarkWord.INFLATED ? ", monitor" : "");
        List<Row> rows = new ArrayList<>();
        rows.add(Row.of("0", "mark" + state, Values.hex(mark)));
        rows.add(
                layout.typePointerBytes() == 0
                        ? Row.of("", "type, in mark", typeAddress(type))
                        : Row.of(String.valueOf(Layout.MARK_BYTES), "type", typeAddress(type)));
        if (type instanceof ArrayType array) {
            rows.add(Row.of(String.valueOf(layout.headerBytes()), "length", String.valueOf(array.length(ref))));
        }
        return rows;
    }

    /** With {@code follow}, what the rows refer to joins the picture. */
    private List<Row> fields(int ref, boolean follow) {
        Type type = heap.typeOf(ref);
        if (isString(ref)) {
            return List.of(Row.of("", "text", text(ref, (ObjectType) type)));
        }
        boolean machinery = MACHINERY.matcher(type.name()).matches();
        record Slot(String name, long offset, Kind kind) {}
        List<Slot> slots = new ArrayList<>();
        int count;
        if (type instanceof ArrayType array) {
            count = array.length(ref);
            for (int index = 0; index < Math.min(count, MAX_ROWS); index++) {
                slots.add(new Slot(
                        "[" + index + "]", array.baseOffset() + (long) index * array.elementBytes(), array.element()));
            }
        } else {
            List<Field> fields = ((ObjectType) type).fields();
            count = fields.size();
            fields.stream()
                    .sorted(Comparator.comparingInt(Field::offset))
                    .limit(machinery && !type.name().startsWith("java.lang.") ? 0 : MAX_ROWS)
                    .forEach(field -> slots.add(new Slot(field.name(), field.offset(), field.kind())));
        }
        List<Row> rows = new ArrayList<>();
        for (Slot slot : slots) {
            Value value = slot.kind() == Kind.REF
                    ? Values.reference(heap.getRefAt(moment.mutator(), ref, slot.offset()))
                    : Values.primitive(heap.model().memory(), heap.addressOf(ref) + slot.offset(), slot.kind());
            String place = String.valueOf(slot.offset());
            boolean followed = follow && value.isReference() && (!machinery || isString((int) value.bits()));
            rows.add(followed ? row(place, slot.name(), value) : rowWithin(place, slot.name(), value));
        }
        if (count > slots.size()) {
            rows.add(Row.of("", "… " + (count - slots.size()) + " more", ""));
        }
        return rows;
    }

    private boolean isString(int ref) {
        return ref != Heap.NULL && heap.typeOf(ref).name().equals(String.class.getName());
    }

    /** A string waits on the operand stack while its constructor's arguments are computed. */
    private String text(int string, ObjectType type) {
        return type.field("value").getRef(moment.mutator(), string) == Heap.NULL
                ? "not constructed"
                : Values.quoted(moment.text(string));
    }

    /** The objects of earlier steps that no root leads to; none if it would take too long to be sure. */
    private List<Integer> garbage(List<Moment.Frame> stack) {
        List<Integer> candidates = new ArrayList<>(identities.refs());
        candidates.removeAll(drawn);
        if (!stack.stream().allMatch(StackPicture::isOwn) || moment.hasOtherThreads()) {
            // The JDK's frames and other threads do not tell what they hold, so nothing is newly found to be garbage.
            candidates.removeIf(ref -> !identities.garbage.contains(identities.idOf(ref)));
        }
        Set<Integer> reached = new HashSet<>(Set.of(Heap.NULL));
        Queue<Integer> pending = new ArrayDeque<>(moment.staticRoots());
        stack.stream()
                .flatMap(frame ->
                        Stream.concat(frame.locals().stream().map(Moment.Local::value), frame.operands().stream()))
                .filter(Value::isReference)
                .forEach(root -> pending.add((int) root.bits()));
        for (int traced = 0; !candidates.isEmpty() && !pending.isEmpty(); traced++) {
            int ref = pending.remove();
            if (reached.add(ref)) {
                int elements = heap.typeOf(ref) instanceof ArrayType array && array.element() == Kind.REF
                        ? array.length(ref)
                        : 0;
                if (elements > MAX_TRACED_SLOTS - traced - pending.size()) {
                    return List.of();
                }
                long address = heap.addressOf(ref);
                heap.model()
                        .forEachSlot(
                                address, slot -> pending.add(heap.getRefAt(moment.mutator(), ref, slot - address)));
            }
        }
        candidates.removeAll(reached);
        identities.garbage = candidates.stream().map(identities::idOf).collect(Collectors.toSet());
        return candidates;
    }

    private static String typeAddress(Type type) {
        return Values.hex(ObjectModel.expand(type.pointer()));
    }
}
