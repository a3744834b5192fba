package dev.heaplab.contract;

import dev.heaplab.collector.Trait;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.HeapReference.Strength;
import dev.heaplab.heap.OutOfHeapException;
import dev.heaplab.verdict.Note;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Performs {@link Action}s with one actor. A failure carries the last steps, and objects before and after the last. */
public final class Script {
    private static final int HEAP_BYTES_PER_TABLE_ENTRY = 4096;
    private static final int LOAD_PROBES = 256;
    private static final int SHOWN_STEPS = 30;
    /** A longer script is yet to be shrunk, so its states are not worth the time. */
    private static final int MAX_ACTIONS_FOR_STATES = 20;

    private final Actor actor;
    private final ShadowHeap shadow;
    private final ShadowObject table;
    private final Deque<Supplier<String>> journal = new ArrayDeque<>();

    private Script(Actor actor, ShadowObject table) {
        this.actor = actor;
        this.shadow = actor.shadow();
        this.table = table;
    }

    /** Runs one script on the actor's own thread. What it built stays reachable. */
    public static void run(Actor actor, Iterable<Action> actions) {
        boolean isShort = actions instanceof List<?> list && list.size() <= MAX_ACTIONS_FOR_STATES;
        new Script(actor, newTable(actor)).perform(actions, isShort);
    }

    /** Runs each script on a thread and a mutator of its own. They share objects. */
    static void runTogether(Actor actor, List<? extends Iterable<Action>> scripts) {
        ShadowObject table = newTable(actor);
        actor.fork(
                scripts.size(),
                number -> actor.shadow().act(own -> new Script(own, table).perform(scripts.get(number), false)));
    }

    private static ShadowObject newTable(Actor actor) {
        int length = (int) Math.min(actor.shadow().maxBytes() / HEAP_BYTES_PER_TABLE_ENTRY, Action.AMOUNTS);
        return actor.shadow().newGlobal("table").keep(actor.create(Specimen.REFS, length));
    }

    private void perform(Iterable<Action> actions, boolean showsStates) {
        Snapshot before = null;
        try {
            for (Action action : actions) {
                shadow.requireSound();
                actor.mutator().safepoint();
                before = showsStates ? Snapshot.of(shadow) : null;
                try {
                    perform(action, actor.slot(action.first()), action.second(), action.amount());
                } catch (OutOfHeapException e) {
                    note("out of memory: drop the slots and half of the table");
                    makeRoom(action.amount());
                }
                shadow.tally.add("actions", 1);
            }
            if (showsStates) {
                actor.audit();
            }
        } catch (RuntimeException | Error e) {
            Note.add(
                    e,
                    "The last steps of " + actor.mutator(),
                    journal.stream().map(Supplier::get).toList());
            if (before != null) {
                Note.add(e, "Before the last", before.lines());
                Note.add(e, "After it", before.again().lines());
            }
            throw e;
        }
    }

    private void perform(Action action, ShadowRoot slot, int second, int amount) {
        switch (action.verb()) {
            case CREATE -> assign(slot, create(second, amount));
            case CREATE_CHILD -> store(action, create(second, amount));
            case STORE -> store(action, actor.slot(second).get());
            case LOAD -> load(action);
            case PUT -> put(action);
            case DROP -> assign(slot, null);
            case COPY -> copy(action);
            case PREPEND -> {
                note("put %d nodes in front of %s", amount / 128, slot);
                actor.prepend(slot, amount / 128);
            }
            case LIST -> {
                note("put %d nodes in front of %s", amount, slot);
                actor.prepend(slot, amount);
            }
            case FAN -> {
                note("%s = an array of %d nodes, each with a child", slot, amount);
                GraphScenarios.fan(actor, slot, amount);
            }
            case FILL -> {
                note("add arrays of %d longs to a list in %s, until the heap is full", amount, slot);
                SpaceScenarios.fill(actor, slot, _ -> amount);
            }
            case PUBLISH -> assign(shadow.global(second), slot.get());
            case FETCH -> assign(slot, shadow.global(second).get());
            case STASH -> store(table, amount % table.size(), slot.get(), Way.of(second));
            case RETRIEVE -> load(slot, table, amount);
            case REFER -> withAny(action, object -> actor.refer(Action.choose(Strength.values(), second), object));
            case FOLLOW -> assign(slot, actor.follow(amount));
            case HASH -> withAny(action, actor::hash);
            case LOCK -> withAny(action, this::lockInOrder);
            case UNLOCK -> note(actor.unlock() ? "release the latest lock" : "find no lock to release");
            case PIN -> {
                if (shadow.has(Trait.PINS)) {
                    withAny(action, actor::pin);
                }
            }
            case UNPIN -> note(actor.unpin() ? "release the oldest pin" : "find no pin to release");
            case BLOCK -> {
                note("block");
                actor.yieldBlocked();
            }
            case CHURN -> {
                long bytes = shadow.maxBytes() / 4 * amount / Action.AMOUNTS;
                note("allocate %d bytes of garbage", bytes);
                actor.churn(bytes);
            }
            case COLLECT_YOUNG -> {
                note("collect the young generation");
                actor.collectYoung();
            }
            case COLLECT -> {
                note("collect");
                actor.collect();
            }
        }
    }

    /** Most arrays are short, some are empty, and a few fill up to a sixteenth of the heap. */
    private ShadowObject create(int type, int amount) {
        Specimen specimen = type < Action.CHOICES / 2 ? Specimen.of(type) : Specimen.of(type % 2);
        double longest = Math.min(shadow.maxBytes() / 16.0 / Long.BYTES, 1 << 16);
        int length = (int) Math.pow(longest, Math.pow((double) amount / Action.AMOUNTS, 1.5)) - 1;
        note("create %s", shadow.members(specimen).type().name().replace("[]", "[" + length + "]"));
        return actor.create(specimen, length);
    }

    private void assign(ShadowRoot root, @Nullable ShadowObject object) {
        note("%s = %s", root, object);
        root.set(object);
    }

    private void store(Action action, @Nullable ShadowObject target) {
        ShadowObject holder = pick(action.first(), object -> object.find(0, true) >= 0);
        if (holder != null) {
            store(holder, holder.find(action.amount(), true), target, Way.of(action.first()));
        }
    }

    private void store(ShadowObject holder, int index, @Nullable ShadowObject target, Way way) {
        note("%s%s = %s (%s)", holder, holder.members.name(index), target, way);
        actor.store(holder, index, target, way);
    }

    private void load(Action action) {
        ShadowObject holder = pick(action.first(), object -> object.find(0, true) >= 0);
        if (holder != null) {
            load(actor.slot(action.second()), holder, action.amount());
        }
    }

    /** Prefers a member that is not null. That is read by a race, which can only spoil the choice. */
    private void load(ShadowRoot slot, ShadowObject holder, int start) {
        int index = holder.find(start, true);
        for (int step = 0; step < LOAD_PROBES && holder.target(index) == null; step++) {
            index = holder.find(index + 1, true);
        }
        note("read %s%s", holder, holder.members.name(index));
        assign(slot, actor.load(holder, index, start % 2 == 1));
    }

    private void put(Action action) {
        ShadowObject holder = pick(action.first(), object -> object.find(0, false) >= 0);
        if (holder != null) {
            int index = holder.find(action.amount(), false);
            note("change %s%s", holder, holder.members.name(index));
            actor.put(holder, index, action.amount());
        }
    }

    private void copy(Action action) {
        ShadowObject source = pick(action.first(), object -> object.type() instanceof ArrayType && object.size() > 0);
        if (source == null) {
            return;
        }
        Predicate<ShadowObject> alike = object -> object.type().equals(source.type()) && object.size() > 0;
        ShadowObject target = action.second() % 4 == 3 && alike.test(table) ? table : pick(action.second(), alike);
        if (target != null) {
            int from = action.amount() % source.size();
            int to = action.amount() / 7 % target.size();
            int count = Math.min(source.size() - from, target.size() - to);
            note("copy %d elements from %s[%d] to %s[%d]", count, source, from, target, to);
            actor.copy(source, from, target, to, count);
        }
    }

    /** All threads lock in the order of creation, so they cannot deadlock. */
    private void lockInOrder(ShadowObject object) {
        ShadowObject last = actor.lastLocked();
        if (last == null || last.id <= object.id) {
            actor.lock(object);
        }
    }

    private void withAny(Action action, Consumer<ShadowObject> step) {
        ShadowObject object = pick(action.first(), _ -> true);
        if (object != null) {
            note("%s %s", action, object);
            step.accept(object);
        }
    }

    /** The object of the first slot from {@code start}, going round, that suits. */
    private @Nullable ShadowObject pick(int start, Predicate<ShadowObject> suits) {
        for (int step = 0; step < Actor.SLOTS; step++) {
            ShadowObject object = actor.slot(start + step).get();
            if (object != null && suits.test(object)) {
                return object;
            }
        }
        return null;
    }

    private void makeRoom(int start) {
        for (int slot = 0; slot < Actor.SLOTS; slot++) {
            actor.slot(slot).set(null);
        }
        for (int step = 0; step < table.size() / 2; step++) {
            actor.store(table, (start + step) % table.size(), null, Way.PLAIN);
        }
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void note(String format, @Nullable Object... arguments) {
        journal.add(() -> format.formatted(arguments));
        if (journal.size() > SHOWN_STEPS) {
            journal.removeFirst();
        }
    }
}
