package dev.heaplab.contract;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/**
 * A script that shrinks by losing runs of actions from anywhere, longest first, and only then by smaller numbers.
 * jqwik's own lists simplify their elements first, and run out of time with the middle of a long script still there.
 */
record ShrinkableScript(List<Action> value) implements Shrinkable<List<Action>> {
    @Override
    public Stream<Shrinkable<List<Action>>> shrink() {
        Stream<List<Action>> shorter = Stream.iterate(value.size(), run -> run > 0, run -> run / 2)
                .flatMap(run -> Stream.iterate(0, start -> start < value.size(), start -> start + run)
                        .map(start -> without(start, Math.min(start + run, value.size()))));
        Stream<List<Action>> simpler = IntStream.range(0, value.size())
                .boxed()
                .flatMap(index -> simpler(value.get(index)).map(action -> with(index, action)));
        return Stream.concat(shorter, simpler).map(ShrinkableScript::new);
    }

    @Override
    public ShrinkingDistance distance() {
        long numbers = value.stream()
                .mapToLong(action -> (long) action.first() + action.second() + action.amount())
                .sum();
        return ShrinkingDistance.of(value.size(), numbers);
    }

    private static Stream<Action> simpler(Action action) {
        return Stream.of(
                        new Action(action.verb(), action.first(), action.second(), 0),
                        new Action(action.verb(), 0, action.second(), action.amount()),
                        new Action(action.verb(), action.first(), 0, action.amount()),
                        new Action(action.verb(), action.first(), action.second(), action.amount() / 2))
                .filter(other -> !other.equals(action));
    }

    private List<Action> without(int from, int to) {
        List<Action> rest = new ArrayList<>(value);
        rest.subList(from, to).clear();
        return rest;
    }

    private List<Action> with(int index, Action action) {
        List<Action> changed = new ArrayList<>(value);
        changed.set(index, action);
        return changed;
    }
}
