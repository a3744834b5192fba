package dev.heaplab.objects;

import static dev.heaplab.plugin.Sizes.MIB;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.Plan;
import dev.heaplab.bench.Side;
import dev.heaplab.bench.Trial;
import dev.heaplab.bench.Workload;
import dev.heaplab.collector.Trait;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.Mutator;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Memory;
import dev.heaplab.objects.program.Program;
import dev.heaplab.objects.program.Share;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A collector workload: one program in two forms, which give one checksum.
 *
 * @param <S> the record of the program's sizes
 */
public abstract class ObjectWorkload<S extends Record> implements Workload {
    private static final long HEAP_STEP_BYTES = 32 * MIB;

    private final String name;
    private final String description;
    private final BiFunction<S, Share, Program> plainForm;
    private final @Nullable Class<? extends Program> heapForm;

    /** See {@link HeapPrograms} for what {@code heapForm} must be like. */
    protected ObjectWorkload(
            String name,
            String description,
            BiFunction<S, Share, Program> plainForm,
            @Nullable Class<? extends Program> heapForm) {
        this.name = name;
        this.description = description;
        this.plainForm = plainForm;
        this.heapForm = heapForm;
    }

    /** A workload that has only the plain form, which heaplab's collectors run as a guest program. */
    protected ObjectWorkload(String name, String description, BiFunction<S, Share, Program> plainForm) {
        this(name, description, plainForm, null);
    }

    /** Reads the parameters, and refuses a number of threads that they do not suit. */
    protected abstract S size(Settings settings, int threads);

    /** A heap in which every collector can do the work. */
    protected abstract long ampleHeapBytes(S size);

    /** Parameters that shorten an iteration and leave its need of memory as it is, for a quick search for that. */
    protected Map<String, String> shortestIteration() {
        return Map.of();
    }

    /** Whether an iteration is a collection and nothing else, so that it has no threads to vary. */
    protected boolean timesOneCollection() {
        return false;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final Side side() {
        return Side.COLLECTOR;
    }

    @Override
    public final List<Figure> figures() {
        return ObjectFigures.ALL;
    }

    @Override
    public final Plan plan(Configuration requested) {
        String form = Form.requested(requested);
        Configuration filled = (timesOneCollection()
                        ? requested.without(Axis.THREADS)
                        : requested.withDefault(Axis.THREADS, 1))
                .with(Axis.FORM, heapForm == null ? Form.JAVA : form)
                .withDefault(Axis.SEED, 1)
                .withDefault(Axis.PRE_TOUCH, false);
        long ample = Math.min(Alignment.up(ampleHeapBytes(size(filled)), HEAP_STEP_BYTES), HeapConfig.MAX_HEAP_BYTES);
        long initial = filled.has(Axis.INITIAL_HEAP) ? filled.number(Axis.INITIAL_HEAP) : 0;
        Plan subject = Subjects.plan(filled.withDefault(Axis.HEAP, Math.max(ample, initial)));
        if (timesOneCollection() && subject.peer().isEmpty()) {
            requireCollector(Subjects.heapConfig(subject.configuration()));
        }
        List<Plugin> plugins = new ArrayList<>(List.of(this));
        plugins.addAll(subject.plugins());
        Configuration planned = subject.configuration();
        boolean isByHand = planned.find(Axis.FORM).filter(Form.API::equals).isPresent();
        return new Plan(isByHand ? planned.without(Axis.ESCAPE_ANALYSIS) : planned, plugins);
    }

    @Override
    public final Trial open(Configuration planned) {
        S size = size(planned);
        int threads = threads(planned);
        long seed = planned.number(Axis.SEED);
        if (Subjects.peer(planned).isPresent()) {
            return ObjectTrial.open(plainHost(size), threads, seed, _ -> {});
        }
        Class<? extends Program> program = heapForm;
        if (program == null || planned.get(Axis.FORM).equals(Form.JAVA)) {
            Host host = new HeapHost(
                    planned, (share, heap, caller) -> guestProgram(size, threads, share, heap, planned, caller));
            return ObjectTrial.open(host, 1, seed, _ -> {});
        }
        return ObjectTrial.open(
                new HeapHost(planned, program, size, config -> config),
                threads,
                seed,
                figures -> ObjectMapPass.run(planned, program, size, threads, figures));
    }

    /** That of {@code mark-compact} with the compact layout and direct pointers, whichever form is measured. */
    @Override
    public final long minimumHeapBytes(Configuration planned, Function<Configuration, Optional<Figures>> attempt) {
        Map<String, String> own = new HashMap<>(planned.parameters());
        own.keySet()
                .removeIf(key -> parameters().stream()
                        .noneMatch(parameter -> parameter.name().equals(key)));
        own.putAll(shortestIteration());
        Configuration yardstick = plan(planned.only(Axis.THREADS, Axis.SEED)
                        .withParameters(own)
                        .with(Axis.COLLECTOR, "mark-compact")
                        .with(Axis.LAYOUT, "compact")
                        .with(Axis.ACCESS, "direct"))
                .configuration();
        return MinimumHeap.find(
                yardstick.number(Axis.HEAP),
                bytes -> attempt.apply(yardstick.with(Axis.HEAP, bytes))
                        .map(figures -> (long) figures.number(ObjectFigures.PEAK_LIVE)
                                .orElse(figures.number(ObjectFigures.LIVE).orElse(0))));
    }

    /** The plain form, in the Java heap of whatever runs this code. */
    final Host plainHost(S size) {
        return new HotSpotHost(share -> plainForm.apply(size, share));
    }

    /** One program that stands for all of the guest's threads. */
    Program guestProgram(S size, int threads, Share share, Heap heap, Configuration planned, Mutator caller) {
        return new GuestForm(new GuestForm.Job(this, size, threads), share, heap, planned, caller);
    }

    @Override
    public final OptionalLong ownMinimumHeapBytes(Configuration planned, Predicate<Configuration> fits) {
        Configuration ample = plan(planned.without(Axis.HEAP, Axis.HEAP_FACTOR, Axis.INITIAL_HEAP, Axis.PRE_TOUCH))
                .configuration();
        long stepBytes = Subjects.peer(planned).isPresent() ? Memory.HUGE_PAGE_BYTES : MinimumHeap.STEP_BYTES;
        // What a collector says is live may include its waste, so it is no bound here.
        long found = MinimumHeap.find(
                ample.number(Axis.HEAP),
                bytes -> fits.test(ample.with(Axis.HEAP, Alignment.up(bytes, stepBytes)))
                        ? Optional.of(0L)
                        : Optional.empty());
        return OptionalLong.of(Alignment.up(found, stepBytes));
    }

    private S size(Configuration configuration) {
        return size(configuration.settings(), threads(configuration));
    }

    private void requireCollector(HeapConfig config) {
        if (config.collector().traits().contains(Trait.NEVER_COLLECTS)) {
            throw new ConfigurationException("%s times a collection, and %s never collects. Choose another collector."
                    .formatted(name, config.collector().name()));
        }
    }

    private static int threads(Configuration configuration) {
        return configuration.has(Axis.THREADS) ? configuration.threads() : 1;
    }
}
