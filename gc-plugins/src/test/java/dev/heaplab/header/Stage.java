package dev.heaplab.header;

import dev.heaplab.heap.Field;
import dev.heaplab.heap.GlobalRoot;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.LockState;
import dev.heaplab.heap.Locks;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.layout.Kind;
import dev.heaplab.model.Access;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A small verified heap, with the test's own thread attached, and other mutators on demand. */
final class Stage implements AutoCloseable {
    static final String BIASED = "hotspot8+biased";

    final Heap heap;
    final Locks locks;
    final Mutator main;
    final ObjectType cell;
    final Field value;

    private final boolean virtual;

    record Setup(String collector, String layout, Access access, boolean virtual) {}

    interface Script {
        void run(Mutator mutator) throws Exception;
    }

    record Actor(Thread thread, FutureTask<Void> task) {}

    /** Every layout in both access modes, taking turns at collectors and kinds of thread. */
    static List<Setup> setups() {
        List<String> collectors =
                List.of("semispace", "parnew", "mark-compact", "cms", "serial", "mark-sweep", "immix", "sticky-immix");
        List<Setup> setups = new ArrayList<>();
        for (String layout :
                List.of("compact", BIASED, "wide", "hotspot8", "hotspot17", "hotspot25", "hotspot25-compact")) {
            for (Access access : Access.values()) {
                int turn = setups.size();
                setups.add(new Setup(collectors.get(turn % collectors.size()), layout, access, turn % 3 == 0));
            }
        }
        return setups;
    }

    Stage(Setup setup) {
        HeapConfig config = new HeapConfig()
                .collector(setup.collector())
                .access(setup.access())
                .maxBytes(8 << 20)
                .verify(true);
        heap = setup.layout().equals(BIASED)
                ? config.layout("hotspot8").set("hotspot8.biased-locking", true).create()
                : config.layout(setup.layout()).create();
        locks = heap.locks();
        cell = heap.defineType("Cell", Kind.LONG.field("value"));
        value = cell.field("value");
        main = heap.attach();
        virtual = setup.virtual();
    }

    Stage(String collector, String layout) {
        this(new Setup(collector, layout, Access.DIRECT, false));
    }

    /** A new cell behind some garbage, so that a sliding collector moves it too. */
    GlobalRoot newCell() {
        cell.allocate(main);
        GlobalRoot root = heap.newRoot("cell");
        root.set(cell.allocate(main));
        return root;
    }

    Actor start(Script script) {
        FutureTask<Void> task = new FutureTask<>(() -> {
            try (Mutator mutator = heap.attach()) {
                script.run(mutator);
                return null;
            }
        });
        return new Actor((virtual ? Thread.ofVirtual() : Thread.ofPlatform().daemon()).start(task), task);
    }

    void join(Actor actor) throws Exception {
        main.blocking(() -> actor.task().get(20, TimeUnit.SECONDS));
    }

    void until(BooleanSupplier condition) throws Exception {
        while (!condition.getAsBoolean()) {
            main.blocking(() -> {
                Thread.sleep(1);
                return null;
            });
        }
    }

    void untilInflated(GlobalRoot root) throws Exception {
        until(() -> locks.state(root.get()) == LockState.INFLATED);
    }

    void collect() {
        heap.collectYoung(main);
        heap.collect(main);
    }

    @Override
    public void close() {
        main.close();
        heap.close();
    }
}
