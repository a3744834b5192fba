package dev.heaplab.cli.results;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.HeapMap;
import dev.heaplab.bench.engine.Cell;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The columns of {@code results.csv} that are neither an axis, a parameter nor a figure. */
public final class Columns {
    public static final String WORKLOAD = "workload";
    public static final String FORK = "fork";
    public static final String STATUS = "status";
    public static final String MESSAGE = "message";
    public static final String OVERSUBSCRIBED = "oversubscribed";
    public static final String EXPERIMENT = "experiment";
    public static final String ENTRY = "entry";
    public static final String ROW_ID = "rowId";
    /** The last, so that a row which has it is whole. */
    public static final String FORMAT_VERSION = "formatVersion";

    static final String HOST = "host";
    static final String JVM_FLAGS = "jvmFlags";
    static final String ENDED = "ended";
    static final String COMMAND = "command";
    static final String WARM_UP = "warmupMillis";
    static final String MEASURE = "measureMillis";
    static final String HEAPLAB_VERSION = "heaplabVersion";
    static final String BUILD_HASH = "buildHash";
    static final String PLUGIN_HASHES = "pluginHashes";
    static final String JAVA_VERSION = "javaVersion";
    static final String JAVA_VENDOR = "javaVendor";
    static final String OS = "os";
    static final String CPU = "cpu";
    static final String CORES = "cores";
    static final String MEMORY = "memoryBytes";
    static final String HUGE_PAGES = "hugePages";

    /** What should be the same for subjects that are compared. */
    static final List<String> CONDITIONS = List.of(
            HEAPLAB_VERSION,
            BUILD_HASH,
            PLUGIN_HASHES,
            JAVA_VERSION,
            JAVA_VENDOR,
            OS,
            HOST,
            CPU,
            CORES,
            MEMORY,
            HUGE_PAGES,
            WARM_UP,
            MEASURE);

    private Columns() {}

    static List<String> of(List<Cell> cells) {
        Set<String> columns = new LinkedHashSet<>(ofConfiguration());
        for (Cell cell : cells) {
            cell.configuration().parameters().keySet().forEach(name -> columns.add(ofParameter(name, cell)));
        }
        columns.addAll(List.of(FORK, STATUS));
        cells.stream().flatMap(Result::figures).map(Figure::key).forEach(columns::add);
        columns.addAll(ofContext());
        return List.copyOf(columns);
    }

    /** A parameter's own name, unless another column has that. */
    static String ofParameter(String name, Cell cell) {
        List<String> figures = Result.figures(cell).map(Figure::key).toList();
        boolean taken = Stream.of(ofConfiguration(), List.of(FORK, STATUS), figures, ofContext())
                .flatMap(List::stream)
                .anyMatch(name::equalsIgnoreCase);
        return taken ? "set." + name : name;
    }

    private static List<String> ofConfiguration() {
        Stream<String> axes =
                Arrays.stream(Axis.values()).filter(axis -> !axis.isOutput()).map(Axis::key);
        return Stream.concat(Stream.of(WORKLOAD), axes).toList();
    }

    private static List<String> ofContext() {
        return Stream.of(
                        List.of(MESSAGE, OVERSUBSCRIBED),
                        CONDITIONS,
                        List.of(JVM_FLAGS, COMMAND, ENDED, HeapMap.FIGURE.key()),
                        List.of(EXPERIMENT, ENTRY, ROW_ID, FORMAT_VERSION))
                .flatMap(List::stream)
                .toList();
    }
}
