package dev.heaplab.contract;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * One step of a {@link Script}. Any action can run in any state, because its numbers choose among what is there; so any
 * part of a script is a script, and smaller numbers make a simpler one.
 *
 * @param first chooses a slot, and is below {@link #CHOICES}
 * @param second chooses a second slot or a type, likewise
 * @param amount chooses a size or a member, and is below {@link #AMOUNTS}
 */
public record Action(Verb verb, int first, int second, int amount) {
    public static final int CHOICES = 56;
    public static final int AMOUNTS = 1 << 16;

    /** What an action does, and how often it is drawn. */
    public enum Verb {
        CREATE(12),
        /** Creates an object that only a member of another leads to. */
        CREATE_CHILD(12),
        STORE(12),
        LOAD(8),
        PUT(4),
        DROP(3),
        COPY(6),
        PREPEND(4),
        /** To and from a global root. */
        PUBLISH(2),
        FETCH(2),
        /** To and from a table that lives long, and that all threads share. */
        STASH(6),
        RETRIEVE(4),
        REFER(3),
        FOLLOW(3),
        HASH(4),
        LOCK(2),
        UNLOCK(3),
        PIN(1),
        UNPIN(1),
        BLOCK(1),
        CHURN(3),
        COLLECT_YOUNG(4),
        COLLECT(1),
        /** A list as long as the amount. */
        LIST(0),
        /** An array as wide as the amount, of nodes that each have a child. */
        FAN(0),
        /** Adds to a list until the heap is full. */
        FILL(0);

        private final int weight;

        Verb(int weight) {
            this.weight = weight;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private static final List<Verb> DECK = Arrays.stream(Verb.values())
            .flatMap(verb -> Stream.generate(() -> verb).limit(verb.weight))
            .toList();

    /** An endless stream of random actions. */
    public static Stream<Action> random(RandomGenerator random) {
        return Stream.generate(() -> new Action(
                DECK.get(random.nextInt(DECK.size())),
                random.nextInt(CHOICES),
                random.nextInt(CHOICES),
                random.nextInt(AMOUNTS)));
    }

    static Action of(Verb verb, int slot, int amount) {
        return new Action(verb, slot, 0, amount);
    }

    Stream<Action> simpler() {
        return Stream.of(
                new Action(verb, first, second, 0),
                new Action(verb, 0, second, amount),
                new Action(verb, first, 0, amount),
                new Action(verb, first, second, amount / 2));
    }

    /** Any number stands for one of the values. */
    static <T> T choose(T[] values, int number) {
        return values[number % values.length];
    }

    @Override
    public String toString() {
        return "%s(%d, %d, %d)".formatted(verb, first, second, amount);
    }
}
