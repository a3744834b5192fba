package dev.heaplab.objects;

import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.ProcessMemory;
import dev.heaplab.bench.SharingCosts;
import dev.heaplab.collector.Pause;
import dev.heaplab.heap.CollectionEvent;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.HeapObserver;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.OutOfHeapException;
import dev.heaplab.model.Access;
import dev.heaplab.objects.program.Program;
import dev.heaplab.objects.program.Share;
import dev.heaplab.plugin.Parameter;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A heaplab heap. Each program has a mutator, which is blocked between calls. */
final class HeapHost implements Host, HeapObserver {
    interface GuestProgram {
        Program create(Share share, Heap heap, Mutator caller);
    }

    private record Member(Mutator mutator, Program program) {}

    /** All that keeps the heap reachable. */
    private record Running(Heap heap, BiFunction<Share, Mutator, Program> programs, List<Member> members) {}

    private final Pauses pauses = new Pauses();
    private final AtomicLong peakLiveBytes = new AtomicLong();
    private final Outputs outputs;

    private final boolean verify;
    private final boolean ofGuest;
    private final boolean takesPath;
    private @Nullable Running running;
    private @Nullable SharingCosts sharingCosts;
    private volatile boolean timing;

    HeapHost(Configuration planned, Class<? extends Program> program, Object size, UnaryOperator<HeapConfig> change) {
        this(planned, change, false, heap -> {
            HeapPrograms programs = new HeapPrograms(program, heap);
            return (share, mutator) -> programs.create(size, share, mutator);
        });
    }

    /** For a program whose work a guest does, on mutators of its own. */
    HeapHost(Configuration planned, GuestProgram program) {
        this(planned, same -> same, true, heap -> (share, caller) -> program.create(share, heap, caller));
    }

    /** {@code programs} gives, for the heap, what creates each thread's program. */
    private HeapHost(
            Configuration planned,
            UnaryOperator<HeapConfig> change,
            boolean ofGuest,
            Function<Heap, BiFunction<Share, Mutator, Program>> programs) {
        HeapConfig config = withoutWorkloadParameters(planned);
        this.verify = config.verify();
        this.ofGuest = ofGuest;
        this.takesPath = config.takesPath();
        Heap heap = change.apply(config).create();
        heap.addObserver(this);
        running = new Running(heap, programs.apply(heap), new ArrayList<>());
        outputs = new Outputs(planned);
        try {
            outputs.observe(heap);
        } catch (RuntimeException e) {
            heap.close();
            throw e;
        }
    }

    @Override
    public void add(Share share) {
        Mutator mutator = running().heap().attach();
        try {
            running().members().add(new Member(mutator, running().programs().apply(share, mutator)));
        } finally {
            mutator.beginBlocking();
        }
    }

    @Override
    public long call(int thread, ToLongFunction<Program> step) {
        Member member = running().members().get(thread);
        member.mutator().endBlocking();
        try {
            return step.applyAsLong(member.program());
        } catch (OutOfHeapException e) {
            throw (OutOfMemoryError) new OutOfMemoryError(e.getMessage()).initCause(e);
        } finally {
            member.mutator().beginBlocking();
        }
    }

    @Override
    public void startTiming() {
        sharingCosts().beginIteration();
        pauses.beginPart(System.nanoTime());
        timing = true;
    }

    @Override
    public void stopTiming() {
        timing = false;
        pauses.endPart(System.nanoTime());
        sharingCosts().endIteration(1);
    }

    @Override
    public Pauses pauses() {
        return pauses;
    }

    /** Only the first pause of a stop is charged with the time to reach it. */
    @Override
    public void onCollection(CollectionEvent event) {
        if (timing) {
            pauses.add(System.nanoTime(), event.pauseNanos(), event.scope(), event.safepointNanos() == 0);
        }
        if (event.scope() == Pause.Scope.FULL) {
            peakLiveBytes.accumulateAndGet(event.usedAfterBytes(), Math::max);
        }
    }

    /** What the heap keeps on the Java heap is what goes when it is dropped. */
    @Override
    public void report(Figures figures) {
        sharingCosts().report(figures);
        long offHeapBytes = lastLook(figures);
        WeakReference<Heap> heap = new WeakReference<>(running().heap());
        long withHeap = ProcessMemory.liveJavaHeapBytes();
        close();
        long javaHeapBytes = Math.max(0, withHeap - ProcessMemory.liveJavaHeapBytes());
        if (heap.get() == null) {
            figures.put(ObjectFigures.JAVA_HEAP, javaHeapBytes);
        } else {
            figures.unmeasured(ObjectFigures.JAVA_HEAP);
        }
        figures.put(ObjectFigures.FOOTPRINT, offHeapBytes + javaHeapBytes);
        if (peakLiveBytes.get() > 0) {
            figures.put(ObjectFigures.PEAK_LIVE, peakLiveBytes.get());
        }
    }

    @Override
    public void close() {
        if (running != null) {
            Heap heap = running.heap();
            running = null;
            heap.close();
        }
    }

    Heap heap() {
        return running().heap();
    }

    Mutator mutator(int thread) {
        return running().members().get(thread).mutator();
    }

    /** Does all that needs the heap as the last iteration left it, and returns its peak footprint. */
    private long lastLook(Figures figures) {
        Heap heap = running().heap();
        long footprintBytes = heap.statistics().peakFootprintBytes();
        try (Mutator mutator = heap.attach()) {
            if (verify) {
                heap.verify(mutator);
            }
            long handleBytes = heap.model().access() == Access.HANDLE
                    ? 2L * heap.model().layout().refBytes()
                    : 0;
            figures.put(ObjectFigures.LIVE, heap.<Long>inspect(mutator, walk -> {
                long[] bytes = {0};
                walk.forEachObject(ref -> bytes[0] += heap.sizeBytes(ref) + handleBytes);
                return bytes[0];
            }));
            outputs.atEnd(heap, mutator);
        }
        return footprintBytes;
    }

    /** Made when timing begins, since all mutators exist by then. A guest's come and go, and are not counted. */
    private SharingCosts sharingCosts() {
        if (sharingCosts == null) {
            sharingCosts = ofGuest
                    ? new SharingCosts(List.of(), false)
                    : new SharingCosts(
                            running().members().stream()
                                    .map(member -> member.mutator().counters())
                                    .toList(),
                            takesPath);
        }
        return sharingCosts;
    }

    private Running running() {
        return Objects.requireNonNull(running, "the heap is closed");
    }

    /** A heap refuses parameters that none of its plugins reads. */
    private static HeapConfig withoutWorkloadParameters(Configuration planned) {
        Map<String, String> parameters = new HashMap<>();
        for (Parameter<?> parameter :
                planned.settings().parametersOf(Subjects.heapConfig(planned).plugins())) {
            String name = parameter.name().toLowerCase(Locale.ROOT);
            parameters.computeIfAbsent(name, planned.parameters()::get);
        }
        return Subjects.heapConfig(planned.withParameters(parameters));
    }
}
