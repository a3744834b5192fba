package dev.heaplab.heap;

import dev.heaplab.collector.Pause;
import dev.heaplab.model.ObjectModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;

/** Shows a collector the roots and weak tables as addresses, and gathers what it reports. */
final class PauseInProgress implements Pause {
    private final HeapRuntime runtime;
    private final ObjectModel model;
    private final Cause cause;
    private final boolean mustBeFull;
    private final long startNanos;
    private final long usedBeforeBytes;
    private final List<CollectionEvent.Phase> phases = new ArrayList<>();
    private final Map<String, Long> notes = new LinkedHashMap<>();
    private String kind = "Full";
    private Scope scope = Scope.FULL;
    private long copiedBytes;
    private long promotedBytes;
    private long condemnedStart;
    private long condemnedEnd;

    PauseInProgress(HeapRuntime runtime, Cause cause, boolean mustBeFull) {
        this.runtime = runtime;
        this.model = runtime.accessor.model();
        this.cause = cause;
        this.mustBeFull = mustBeFull;
        this.startNanos = runtime.recorder.now();
        this.usedBeforeBytes = runtime.usedBytes();
    }

    @Override
    public boolean mustBeFull() {
        return mustBeFull;
    }

    @Override
    public boolean isRequested() {
        return cause == Cause.REQUESTED;
    }

    @Override
    public void kind(String name, Scope newScope) {
        kind = name;
        scope = newScope;
    }

    @Override
    public void phase(String name, Runnable work) {
        phases.add(runtime.recorder.time(name, work));
    }

    @Override
    public void visitRoots(LongUnaryOperator visitor) {
        IntUnaryOperator replacement = ref -> {
            if (!model.slotsHoldAddresses()) {
                runtime.handles.reached().set(ObjectModel.expand(ref));
            }
            return model.moved(ref, visitor.applyAsLong(model.addressOf(ref)));
        };
        runtime.roots.update(replacement);
        if (cause != Cause.LAST_RESORT) {
            runtime.references.updateSoft(replacement);
        }
    }

    @Override
    public void visitPinned(LongConsumer visitor) {
        runtime.roots.forEachPinned(ref -> visitor.accept(model.addressOf(ref)));
    }

    @Override
    public void onlyReachedSurvive(long start, long end) {
        condemnedStart = start;
        condemnedEnd = end;
    }

    @Override
    public void sweepWeak(LongUnaryOperator fate) {
        phase("weak", () -> sweep(false, fate));
    }

    @Override
    public void sweepYoungWeak(LongUnaryOperator fate) {
        phase("weak", () -> sweep(true, fate));
    }

    @Override
    public void moved(long copied, long promoted) {
        copiedBytes += copied;
        promotedBytes += promoted;
    }

    @Override
    public void note(String name, long value) {
        notes.put(name, value);
    }

    Scope scope() {
        return scope;
    }

    CollectionEvent end(long safepointNanos) {
        return new CollectionEvent(
                runtime.recorder.collections(),
                kind,
                scope,
                cause,
                startNanos - safepointNanos,
                safepointNanos,
                runtime.recorder.now() - startNanos + safepointNanos,
                List.copyOf(phases),
                usedBeforeBytes,
                runtime.usedBytes(),
                runtime.budget.limitBytes(),
                copiedBytes,
                promotedBytes,
                Collections.unmodifiableMap(notes));
    }

    /** Handles come last, because the other tables resolve their references through them. */
    private void sweep(boolean onlyYoung, LongUnaryOperator fate) {
        IntUnaryOperator refFate = ref -> {
            long address = fate.applyAsLong(model.addressOf(ref));
            return address == 0 ? Heap.NULL : model.moved(ref, address);
        };
        if (cause == Cause.LAST_RESORT) {
            runtime.references.updateSoft(refFate);
        }
        runtime.references.updateWeak(refFate);
        runtime.weakTables.forEach(table -> table.sweep(refFate));
        if (runtime.poison != null) {
            runtime.poison.sweep(fate);
        }
        runtime.handles.sweep(
                onlyYoung, new HandlePool.Verdicts(fate, runtime.collector::isYoung, condemnedStart, condemnedEnd));
        onlyReachedSurvive(0, 0);
    }
}
