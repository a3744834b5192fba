package dev.heaplab.verdict;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.IntSummaryStatistics;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import org.opentest4j.TestAbortedException;

/** Tests a contract itself, on {@code heaplab.seeds} seeds from {@code heaplab.seed} on. Results are lines to print. */
public final class Seeds {
    public static final int COUNT = Integer.getInteger("heaplab.seeds", 1);

    /** What a bug that needs no second thread must shrink to. */
    private static final int MAX_ACTIONS = 10;

    private Seeds() {}

    /** On every seed the property must fail with a report that matches {@code pattern} somewhere. */
    public static <C extends Contract> String expectCaught(
            String fault, boolean sequential, LongFunction<C> contracts, Consumer<C> property, String pattern) {
        IntSummaryStatistics actions = new IntSummaryStatistics();
        for (long seed : seeds()) {
            Throwable failure = Shrinker.failureOf(() -> property.accept(contracts.apply(seed)));
            if (!(failure instanceof Counterexample found)
                    || !String.valueOf(found.getMessage()).matches("(?s).*(" + pattern + ").*")
                    || (sequential && found.actions() > MAX_ACTIONS)) {
                throw new AssertionError("%s, with seed %d, gave: %s".formatted(fault, seed, failure), failure);
            }
            actions.accept(found.actions());
        }
        String shrunk =
                actions.getMax() == 0 ? "" : ", in %d to %d actions".formatted(actions.getMin(), actions.getMax());
        return "caught on %d of %d seeds%s: %s".formatted(actions.getCount(), COUNT, shrunk, fault);
    }

    /** On every seed, every property that applies must hold. */
    public static String expectSound(String plugin, LongFunction<? extends Contract> contracts) {
        LongStream.of(seeds()).parallel().mapToObj(contracts).forEach(contract -> {
            for (Method method : contract.getClass().getMethods()) {
                if (method.isAnnotationPresent(Example.class)) {
                    run(method, contract);
                }
            }
        });
        return "passed on %d seeds: %s".formatted(COUNT, plugin);
    }

    private static long[] seeds() {
        long first = Long.getLong("heaplab.seed", 1);
        return LongStream.range(first, first + COUNT).toArray();
    }

    private static void run(Method property, Contract contract) {
        try {
            property.invoke(contract);
        } catch (InvocationTargetException e) {
            if (!(e.getCause() instanceof TestAbortedException)) {
                throw new AssertionError(property.getName() + ": " + e.getCause(), e);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException(property + " is not in a public class", e);
        }
    }
}
