package dev.heaplab.objects;

import dev.heaplab.objects.program.Program;
import java.util.Objects;
import org.HdrHistogram.HistogramIterationValue;
import org.jspecify.annotations.Nullable;

/**
 * The guest's side of a {@link GuestForm}. It runs the very trial that a HotSpot peer does, with the same threads and
 * the same recording of latencies, one step for each call of {@link #main}.
 */
final class GuestTrial {
    /** Each stands for the method of {@link Program} of that name. */
    enum Step {
        PREPARE,
        RUN,
        /** Prints the checksum, and then each latency of the iteration and how often it occurred, a number a line. */
        CHECK
    }

    private static @Nullable ObjectTrial trial;

    private GuestTrial() {}

    static <S extends Record> void open(ObjectWorkload<S> workload, S size, int threads, long seed) {
        trial = ObjectTrial.open(workload.plainHost(size), threads, seed, _ -> {});
    }

    static void main(String[] arguments) {
        ObjectTrial opened = Objects.requireNonNull(trial);
        switch (Step.valueOf(arguments[0])) {
            case PREPARE -> opened.prepare();
            case RUN -> opened.iterate();
            case CHECK -> {
                opened.finish();
                StringBuilder numbers = new StringBuilder().append(opened.checksum());
                for (HistogramIterationValue latency : opened.takeLatencies().recordedValues()) {
                    numbers.append('\n').append(latency.getValueIteratedTo());
                    numbers.append('\n').append(latency.getCountAtValueIteratedTo());
                }
                System.out.print(numbers);
                System.out.flush();
            }
        }
    }
}
