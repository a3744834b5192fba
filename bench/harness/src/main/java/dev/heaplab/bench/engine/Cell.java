package dev.heaplab.bench.engine;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Peer;
import dev.heaplab.bench.Plan;
import dev.heaplab.bench.Workload;
import java.util.Optional;

/** One planned configuration of a {@link Matrix}. */
public record Cell(Workload workload, Plan plan) {
    public Configuration configuration() {
        return plan.configuration();
    }

    public String subject() {
        return configuration().get(workload.side().subject());
    }

    /** How to get the subject, if it is a peer that is not installed. */
    public Optional<String> missing() {
        return plan.peer().flatMap(Peer::missing);
    }

    /** Whether it has more threads of one kind than the machine has cores, so that its time includes their waiting. */
    public boolean isOversubscribed() {
        return exceedsCores(Axis.THREADS) || exceedsCores(Axis.GC_THREADS);
    }

    public Cell withHeap(long bytes) {
        return new Cell(workload, new Plan(configuration().with(Axis.HEAP, bytes), plan.plugins()));
    }

    private boolean exceedsCores(Axis axis) {
        return configuration().has(axis)
                && configuration().number(axis) > Runtime.getRuntime().availableProcessors();
    }
}
