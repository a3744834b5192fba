package dev.heaplab.contract;

import dev.heaplab.heap.Heap;
import dev.heaplab.layout.Kind;
import dev.heaplab.model.ObjectModel;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the newest objects of a heap really hold at one moment, for a report. */
record Snapshot(ObjectModel model, List<ShadowObject> objects, List<String> lines) {
    private static final int SHOWN_OBJECTS = 8;
    private static final int SHOWN_MEMBERS = 5;

    static Snapshot of(ShadowHeap shadow) {
        synchronized (shadow.objects) {
            int count = shadow.objects.size();
            return of(
                    shadow.heap().model(),
                    List.copyOf(shadow.objects.subList(Math.max(0, count - SHOWN_OBJECTS), count)));
        }
    }

    /** The same objects now. */
    Snapshot again() {
        return of(model, objects);
    }

    private static Snapshot of(ObjectModel model, List<ShadowObject> objects) {
        return new Snapshot(
                model,
                objects,
                objects.stream().map(object -> describe(model, object)).toList());
    }

    private static String describe(ObjectModel model, ShadowObject object) {
        if (object.ref == Heap.NULL) {
            return object + " is freed";
        }
        try {
            long address = model.addressOf(object.ref);
            String members = IntStream.range(0, object.size())
                    .filter(index -> isOfInterest(model, object, address, index))
                    .limit(SHOWN_MEMBERS)
                    .mapToObj(index -> describe(object, index, object.actual(model, address, index)))
                    .collect(Collectors.joining());
            return "%s at 0x%x: mark 0x%x%s".formatted(object, address, model.mark(address), members);
        } catch (IndexOutOfBoundsException e) {
            return object + " lies outside the memory";
        }
    }

    /** The first member, references, and whatever is wrong. */
    private static boolean isOfInterest(ObjectModel model, ShadowObject object, long address, int index) {
        return index == 0
                || (object.kind(index) == Kind.REF && object.target(index) != null)
                || object.actual(model, address, index) != object.expected(index);
    }

    private static String describe(ShadowObject object, int index, long bits) {
        boolean isReference = object.kind(index) == Kind.REF;
        String member = ", %s = 0x%x"
                .formatted(object.members.name(index), isReference ? ObjectModel.expand((int) bits) : bits);
        if (isReference && object.target(index) != null) {
            return member + " (for " + object.target(index) + ")";
        }
        return bits == object.expected(index) ? member : member + " (not 0x%x)".formatted(object.expected(index));
    }
}
