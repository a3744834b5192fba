package dev.heaplab.blocks.workload;

import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.util.random.RandomGenerator;

/** The sizes from {@code min} to {@code max} bytes, both included. */
record SizeRange(int min, int max) {
    static Parameter<Long> smallest(long defaultBytes) {
        return Parameter.size("min-size", defaultBytes, 1, Sizes.GIB, "the smallest block");
    }

    static Parameter<Long> largest(long defaultBytes) {
        return Parameter.size("max-size", defaultBytes, 1, Sizes.GIB, "the largest block");
    }

    static SizeRange of(Settings settings, Parameter<Long> smallest, Parameter<Long> largest) {
        long min = settings.get(smallest);
        long max = settings.get(largest);
        if (min > max) {
            throw new ConfigurationException(
                    "min-size (%s) is above max-size (%s).".formatted(Sizes.format(min), Sizes.format(max)));
        }
        return new SizeRange((int) min, (int) max);
    }

    int uniform(RandomGenerator random) {
        return random.nextInt(min, max + 1);
    }

    /** Draws with density 1/size², whose reciprocal is uniform. */
    int inverseSquare(RandomGenerator random) {
        return Math.clamp((long) (1 / random.nextDouble(1.0 / (max + 1), 1.0 / min)), min, max);
    }
}
