package dev.heaplab.verdict;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a failing list of actions shorter and simpler, until no one change keeps it failing. */
final class Shrinker<A> {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(6);
    private static final int MAX_SIZE_FOR_PAIRS = 24;

    private final Function<A, Stream<A>> simpler;
    private final Consumer<List<A>> run;
    private final long deadline;
    private List<A> actions;
    private Throwable failure;

    /** The time limit includes the first run, so that a hang is not tried again. */
    Shrinker(
            List<A> actions,
            Throwable failure,
            long startNanos,
            Function<A, Stream<A>> simpler,
            Consumer<List<A>> run) {
        this.actions = actions;
        this.failure = failure;
        this.simpler = simpler;
        this.run = run;
        this.deadline = startNanos + TIME_LIMIT.toNanos();
    }

    static @Nullable Throwable failureOf(Runnable check) {
        try {
            check.run();
            return null;
        } catch (RuntimeException | Error e) {
            return e;
        }
    }

    int size() {
        return actions.size();
    }

    Throwable failure() {
        return failure;
    }

    void shrink() {
        List<A> before;
        do {
            before = actions;
            dropRuns();
            simplify();
            if (before.equals(actions)) {
                dropPair();
            }
        } while (!before.equals(actions));
    }

    /** From the end, where the actions after the failure lie. */
    private void dropRuns() {
        for (int length = Integer.highestOneBit(size()); length > 0; length /= 2) {
            for (int end = size(); end > 0; end -= length) {
                adopt(without(actions, Math.max(0, end - length), end));
            }
        }
    }

    /** Such as an allocation and its free, neither of which can go alone. */
    private void dropPair() {
        for (int second = 1; second < size() && size() <= MAX_SIZE_FOR_PAIRS; second++) {
            for (int first = 0; first < second; first++) {
                if (adopt(without(without(actions, second, second + 1), first, first + 1))) {
                    return;
                }
            }
        }
    }

    private void simplify() {
        for (int index = 0; index < size(); ) {
            int at = index;
            A action = actions.get(at);
            if (simpler.apply(action).noneMatch(other -> !other.equals(action) && adopt(with(at, other)))) {
                index++;
            }
        }
    }

    private boolean adopt(List<A> candidate) {
        Throwable found = System.nanoTime() - deadline < 0 ? failureOf(() -> run.accept(candidate)) : null;
        if (found != null) {
            actions = candidate;
            failure = found;
        }
        return found != null;
    }

    private List<A> with(int index, A action) {
        List<A> changed = new ArrayList<>(actions);
        changed.set(index, action);
        return changed;
    }

    private static <A> List<A> without(List<A> list, int from, int to) {
        List<A> rest = new ArrayList<>(list);
        rest.subList(from, to).clear();
        return rest;
    }
}
