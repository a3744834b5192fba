package dev.heaplab.cli.results;

import java.util.List;
import java.util.Objects;

/**
 * One planned configuration, as it is stored. Its names are settled when it is planned.
 *
 * @param number from 1
 * @param side "allocator" or "collector"
 * @param work the workload with its parameters, threads and seed
 * @param task the work and its heap; entries of one side with equal tasks are compared
 * @param conditions the part of the task by which geometric means are kept apart
 * @param name of the allocator or collector
 * @param subject the name, with the choices that tell it from others
 * @param role "own", "peer" or "yardstick"
 * @param shard the one that measures it, from 1
 */
public record Entry(
        int number,
        String side,
        String workload,
        String work,
        String task,
        String conditions,
        String name,
        String subject,
        String role,
        int shard,
        List<Choice> choices) {
    static final String OWN = "own";
    static final String PEER = "peer";
    static final String YARDSTICK = "yardstick";

    /**
     * The value of an axis or a parameter.
     *
     * @param ofTask whether it changes the work, and not who does it
     * @param varies whether the experiment has other values of it
     */
    public record Choice(String key, String value, boolean ofTask, boolean parameter, boolean varies) {
        public Choice {
            Objects.requireNonNull(key, "key");
            Objects.requireNonNull(value, "value");
        }
    }

    public Entry {
        List.of(side, workload, work, task, conditions, name, subject, role).forEach(Objects::requireNonNull);
        choices = List.copyOf(choices);
    }

    /** Equal for entries that are compared. */
    public List<String> taskKey() {
        return List.of(side, task);
    }

    /** Whether the two agree on every choice that both have, other than the subject's name. */
    boolean matches(Entry other) {
        return choices.stream()
                .filter(choice -> !choice.key().equals(side))
                .allMatch(choice -> other.choices.stream()
                        .noneMatch(theirs -> theirs.key().equals(choice.key())
                                && !theirs.value().equals(choice.value())));
    }

    long choicesSharedWith(Entry other) {
        return choices.stream().filter(other.choices::contains).count();
    }
}
