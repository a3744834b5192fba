package dev.heaplab.cli.diagram;

import dev.heaplab.bench.Figure.Unit;
import dev.heaplab.cli.diagram.Diagram.Frame;
import dev.heaplab.cli.diagram.Diagram.HeapObject;
import dev.heaplab.cli.diagram.Diagram.LoadedClass;
import dev.heaplab.cli.diagram.Diagram.Row;
import dev.heaplab.cli.diagram.Diagram.Step;
import dev.heaplab.cli.text.Quantities;
import dev.heaplab.guest.Moment;
import dev.heaplab.heap.CollectionEvent;
import dev.heaplab.heap.HeapObserver;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns moments into steps, and hears of the collections between them. */
final class Recorder implements HeapObserver {
    private final Identities identities = new Identities();
    private final Map<Object, Integer> parts = new LinkedHashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private final Set<String> files = new LinkedHashSet<>();
    private final Map<String, Integer> collections = new LinkedHashMap<>();

    List<Step> steps() {
        return steps;
    }

    List<Object> parts() {
        return List.copyOf(parts.keySet());
    }

    Set<String> files() {
        return files;
    }

    @Override
    public void onCollection(CollectionEvent event) {
        collections.merge("%s (%s)".formatted(event.kind(), event.cause().label()), 1, Integer::sum);
    }

    void record(Moment moment, List<Moment.Frame> stack, int outputLength) {
        if (steps.isEmpty()) {
            moment.heap().addObserver(this);
            moment.heap().addWeakTable(identities);
        }
        HeapPicture heap = new HeapPicture(moment, identities);
        List<Frame> frames = StackPicture.of(stack, heap);
        frames.stream().map(Frame::file).filter(file -> !file.isEmpty()).forEach(files::add);
        List<LoadedClass> classes =
                moment.classes().stream().map(type -> describe(type, heap)).toList();
        List<HeapObject> objects = heap.objects(stack);
        List<Row> strings = moment.internedStrings().stream()
                .filter(heap.refs()::contains)
                .map(ref -> heap.row("", Values.quoted(moment.text(ref)), Values.reference(ref)))
                .toList();
        steps.add(new Step(
                indexes(frames),
                indexes(objects),
                indexes(classes),
                indexes(strings),
                notes(moment, heap),
                Quantities.format(moment.heap().usedBytes(), Unit.BYTES),
                Quantities.format(moment.methodAreaBytes(), Unit.BYTES),
                outputLength));
    }

    /** Spares later collections the work of following the objects. */
    void stop() {
        identities.clear();
    }

    private List<String> notes(Moment moment, HeapPicture heap) {
        List<String> notes = new ArrayList<>();
        if (moment.hasOtherThreads() || !moment.threadName().equals("main")) {
            notes.add("The stack is that of thread \"" + moment.threadName() + "\".");
        }
        collections.forEach((name, count) ->
                notes.add(count == 1 ? "Collection: " + name + "." : count + " collections: " + name + "."));
        collections.clear();
        int freed = identities.takeFreed();
        if (freed > 0) {
            notes.add("Freed " + freed + " of the objects drawn so far.");
        }
        if (heap.overflowed()) {
            notes.add("Some objects are left out: a step shows at most " + HeapPicture.MAX_OBJECTS + ".");
        }
        return notes;
    }

    private List<Integer> indexes(List<?> things) {
        return things.stream()
                .map(thing -> parts.computeIfAbsent(thing, _ -> parts.size()))
                .toList();
    }

    private static LoadedClass describe(Moment.LoadedClass type, HeapPicture heap) {
        List<Row> statics = new ArrayList<>();
        type.statics().forEach((name, value) -> statics.add(heap.row("", name, value)));
        return new LoadedClass(type.name(), type.sizeBytes(), type.initialized(), statics);
    }
}
