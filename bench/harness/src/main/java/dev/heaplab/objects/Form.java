package dev.heaplab.objects;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.plugin.Names;
import java.util.List;

/** The values of {@link Axis#FORM}: which of a workload's two forms one of heaplab's collectors runs. */
final class Form {
    /** Written by hand against the {@code Mutator} API. */
    static final String API = "api";

    /** The class files that HotSpot runs, as a guest program. */
    static final String JAVA = "java";

    private Form() {}

    /** The form that was asked for, in its own spelling. */
    static String requested(Configuration configuration) {
        String name = configuration.find(Axis.FORM).orElse(API);
        List<String> known = List.of(API, JAVA);
        return known.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> Names.unknown("form", name, known));
    }
}
