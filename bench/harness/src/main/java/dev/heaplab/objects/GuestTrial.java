package dev.heaplab.objects;

import java.util.Objects;
import org.HdrHistogram.HistogramIterationValue;
import org.jspecify.annotations.Nullable;

/**
 * The guest's side of a {@link GuestForm}. It runs the very trial that a HotSpot peer does, with the same threads and
 * the same recording of latencies, one step for each call of {@link #main}.
 */
final class GuestTrial {
    /** Each stands for the method of {@link ObjectTrial} of that name. */
    enum Step {
        PREPARE,
        ITERATE,
        /** Prints the checksum. */
        FINISH,
        START_MEASURING,
        /** Prints each latency and how often it occurred, a number a line. */
        LATENCIES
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
            case ITERATE -> opened.iterate();
            case FINISH -> {
                opened.finish();
                System.out.println(opened.checksum());
            }
            case START_MEASURING -> opened.startMeasuring();
            case LATENCIES -> {
                for (HistogramIterationValue latency : opened.latencies().recordedValues()) {
                    System.out.println(latency.getValueIteratedTo());
                    System.out.println(latency.getCountAtValueIteratedTo());
                }
            }
        }
        System.out.flush();
    }
}
