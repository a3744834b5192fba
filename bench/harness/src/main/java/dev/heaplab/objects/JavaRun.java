package dev.heaplab.objects;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Plan;
import dev.heaplab.bench.Side;
import dev.heaplab.bench.engine.Request;
import dev.heaplab.guest.Guest;
import dev.heaplab.guest.GuestOptions;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.Mutator;
import dev.heaplab.plugin.ConfigurationException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a Java program once, on the heap that the command's options describe. */
public final class JavaRun {
    private JavaRun() {}

    /** Returns the program's exit status. */
    public static int run(Request request, GuestOptions options, String mainClass, List<String> arguments) {
        Configuration planned = plan(request);
        Outputs outputs = new Outputs(planned);
        try (Heap heap = Subjects.heapConfig(planned).create();
                Guest guest = Subjects.guest(heap, planned, options)) {
            outputs.observe(heap);
            int status = guest.run(mainClass, arguments);
            try (Mutator mutator = heap.attach()) {
                outputs.atEnd(heap, mutator);
            }
            return status;
        }
    }

    private static Configuration plan(Request request) {
        Map<Axis, String> choices = new EnumMap<>(Axis.class);
        request.choices().forEach((axis, values) -> choices.put(axis, values.getFirst()));
        Map<String, String> parameters = new HashMap<>();
        request.parameters().forEach((name, values) -> parameters.put(name, values.getFirst()));
        Configuration requested = new Configuration(Side.COLLECTOR, "java", choices, parameters);
        long initial = requested.has(Axis.INITIAL_HEAP) ? requested.number(Axis.INITIAL_HEAP) : 0;
        Plan plan = Subjects.plan(requested
                .withDefault(Axis.HEAP, Math.max(initial, new HeapConfig().maxBytes()))
                .without(Axis.FORM, Axis.THREADS, Axis.SEED));
        if (plan.peer().isPresent()) {
            throw new ConfigurationException(
                    "A peer runs a Java program under run or compare. Give java a collector of heaplab's.");
        }
        for (Axis axis : choices.keySet()) {
            if (!plan.configuration().has(axis)) {
                throw new ConfigurationException("%s does not apply to a Java program under %s."
                        .formatted(
                                request.spellings().getOrDefault(axis.option(), axis.option()),
                                plan.configuration().get(Axis.COLLECTOR)));
            }
        }
        return plan.configuration();
    }
}
