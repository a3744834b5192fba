package dev.heaplab.verdict;

import java.util.Arrays;
import java.util.stream.Collectors;

/** A failed property. The message is the whole report, and the cause is what the check or the plugin threw. */
public final class Counterexample extends AssertionError {
    private static final long serialVersionUID = 1;

    private final int actions;

    Counterexample(Throwable failure, String setting, long seed, int actions, int actionsAtFirst) {
        super(report(failure, setting, seed, actions, actionsAtFirst), failure);
        this.actions = actions;
    }

    /** How many actions it takes; 0 also for a property that is no list of actions. */
    int actions() {
        return actions;
    }

    private static String report(Throwable failure, String setting, long seed, int actions, int actionsAtFirst) {
        String shrunk = actionsAtFirst == 0 ? "" : "; shrunk from %d actions to %d".formatted(actionsAtFirst, actions);
        String notes = Arrays.stream(failure.getSuppressed())
                .filter(Note.class::isInstance)
                .map(note -> "\n" + note.getMessage())
                .collect(Collectors.joining());
        return "%s\nIn %s, with seed %d%s.%s".formatted(describe(failure), setting, seed, shrunk, notes);
    }

    private static String describe(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        return failure instanceof AssertionError || message.contains("broken invariant")
                ? message
                : "throws " + failure;
    }
}
