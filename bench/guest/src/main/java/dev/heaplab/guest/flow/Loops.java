package dev.heaplab.guest.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The order in which to visit a method's steps, and what its loops change. Handlers count as successors. */
public final class Loops {
    private final List<Step> steps;
    private final Step entry;
    private final int[] rank;
    private final Map<Step, BitSet> changedByHead = new HashMap<>();
    private boolean reducible = true;

    /** For the steps that can be reached from {@code entry}. */
    public Loops(Flow flow, Step entry) {
        this.entry = entry;
        steps = flow.steps();
        rank = new int[steps.size()];
        Arrays.setAll(rank, index -> index);
        if (jumpsBack()) {
            findLoops(rankInReversePostorder());
        }
    }

    /** A step ranks after all that lead to it, but for those in a loop that it heads. */
    public int rank(Step step) {
        return rank[step.index];
    }

    public boolean isHead(Step step) {
        return changedByHead.containsKey(step);
    }

    /** Whether every loop is entered at its head alone, as in all of javac's code. */
    public boolean isReducible() {
        return reducible;
    }

    /** Whether the loop with this head assigns the variable in a slot. */
    public boolean changes(Step head, int slot) {
        return Objects.requireNonNull(changedByHead.get(head)).get(slot);
    }

    private boolean jumpsBack() {
        for (Step step : steps) {
            if (!step.targets.isEmpty() || !step.handlers.isEmpty()) {
                for (Step successor : following(step)) {
                    if (successor.index <= step.index) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Returns the steps that are reached. */
    private BitSet rankInReversePostorder() {
        BitSet seen = new BitSet();
        Deque<Step> path = new ArrayDeque<>(List.of(entry));
        seen.set(entry.index);
        for (int left = steps.size(); !path.isEmpty(); ) {
            Step latest = null;
            for (Step successor : following(path.element())) {
                if (!seen.get(successor.index) && (latest == null || successor.index > latest.index)) {
                    latest = successor;
                }
            }
            if (latest == null) {
                rank[path.pop().index] = --left;
            } else {
                seen.set(latest.index);
                path.push(latest);
            }
        }
        return seen;
    }

    private void findLoops(BitSet reached) {
        List<List<Step>> predecessors = new ArrayList<>();
        steps.forEach(_ -> predecessors.add(new ArrayList<>(1)));
        for (Step step : steps) {
            for (Step successor : reached.get(step.index) ? following(step) : List.<Step>of()) {
                predecessors.get(successor.index).add(step);
            }
        }
        for (Step head : steps) {
            Deque<Step> body = new ArrayDeque<>(0);
            for (Step predecessor : predecessors.get(head.index)) {
                if (rank(predecessor) >= rank(head)) {
                    body.add(predecessor);
                }
            }
            if (!body.isEmpty()) {
                changedByHead.put(head, changed(head, body, predecessors));
            }
        }
    }

    /** Walks back from the ends of a loop to its head. */
    private BitSet changed(Step head, Deque<Step> pending, List<List<Step>> predecessors) {
        BitSet slots = new BitSet();
        BitSet seen = new BitSet();
        pending.add(head);
        while (!pending.isEmpty()) {
            Step step = pending.pop();
            if (step.storedSlot() >= 0) {
                slots.set(step.storedSlot());
            }
            if (step.index != head.index && !seen.get(step.index)) {
                seen.set(step.index);
                reducible &= step.index != entry.index;
                pending.addAll(predecessors.get(step.index));
            }
        }
        return slots;
    }

    private static List<Step> following(Step step) {
        if (step.handlers.isEmpty()) {
            return step.successors();
        }
        List<Step> all = new ArrayList<>(step.successors());
        step.handlers.forEach(handler -> all.add(handler.start()));
        return all;
    }
}
