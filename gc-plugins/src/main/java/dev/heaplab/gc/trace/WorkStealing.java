package dev.heaplab.gc.trace;

import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jctools.queues.varhandle.MpmcVarHandleArrayQueue;
import org.jctools.queues.varhandle.SpmcVarHandleArrayQueue;
import org.jspecify.annotations.Nullable;

/**
 * Runs tracers until all their stacks are empty. A stack is private, so pushing and popping cost no atomic operation;
 * between steps, while some worker is idle, its owner moves part of it to a queue from which others steal.
 */
public final class WorkStealing {
    /** Helpers are woken only for a trace that outlasts this many steps. */
    private static final int SOLO_STEPS = 2;

    private static final int MAX_PACKET_ENTRIES = 4096;

    private final List<? extends Tracer> tracers;
    private final boolean rehearsal;
    private final List<Queue<WorkStack>> offers;
    /** Emptied packets, so that stealing makes no garbage. */
    private final Queue<WorkStack> spares;
    /** Workers that have entries, plus packets on offer. At 1 the one worker is alone, and at 0 the trace is over. */
    private final AtomicInteger pending = new AtomicInteger();

    private final AtomicInteger idle = new AtomicInteger();
    private @Nullable Gang gang;

    public WorkStealing(List<? extends Tracer> tracers) {
        this(tracers, false);
    }

    /** @param rehearsal whether to take the steps of a worker that has company, even if it has none, and to make its stack grow each time */
    WorkStealing(List<? extends Tracer> tracers, boolean rehearsal) {
        this.rehearsal = rehearsal;
        this.tracers = tracers;
        this.spares = new MpmcVarHandleArrayQueue<>(2 * tracers.size());
        this.offers = Stream.<Queue<WorkStack>>generate(() -> new SpmcVarHandleArrayQueue<>(2))
                .limit(tracers.size())
                .toList();
    }

    /** Traces from the entries on the first tracer's stack. */
    public void drain() {
        pending.set(1);
        gang = new Gang(tracers.size(), this::work);
        gang.run();
        tracers.forEach(tracer -> tracer.stack.clear());
        if (rehearsal) {
            tracers.getFirst().stack.clear(0);
        }
    }

    private void work(int worker) {
        Gang current = Objects.requireNonNull(gang);
        Tracer tracer = tracers.get(worker);
        if (worker == 0) {
            for (int steps = 0; tracer.stack.size() > 0 && (steps < SOLO_STEPS || tracer.stack.size() == 1); steps++) {
                tracer.step(false);
            }
            if (tracer.stack.size() > 0) {
                current.recruit();
            }
            exhaust(tracer, offers.getFirst());
        }
        while (steal(worker, current)) {
            exhaust(tracer, offers.get(worker));
        }
    }

    private void exhaust(Tracer tracer, Queue<WorkStack> offer) {
        while (tracer.stack.size() > 0) {
            if (idle.get() > 0 && tracer.stack.size() > 1 && offer.isEmpty()) {
                pending.incrementAndGet();
                WorkStack packet = Objects.requireNonNullElseGet(spares.poll(), WorkStack::new);
                tracer.stack.splitInto(packet, MAX_PACKET_ENTRIES);
                offer.add(packet);
            }
            tracer.step(pending.get() > 1 || rehearsal);
        }
        pending.decrementAndGet();
    }

    /** Waits for a packet, whose count in {@link #pending} then stands for this worker. False when the trace is over. */
    private boolean steal(int worker, Gang current) {
        idle.incrementAndGet();
        try {
            for (int spins = 0; pending.get() > 0; spins++) {
                WorkStack packet =
                        offers.get(Math.floorMod(worker + spins, offers.size())).poll();
                if (packet != null) {
                    tracers.get(worker).stack.takeAll(packet);
                    spares.offer(packet);
                    return true;
                }
                current.awaitOthers(spins);
            }
            return false;
        } finally {
            idle.decrementAndGet();
        }
    }
}
