package dev.heaplab.alloc.slab;

import static dev.heaplab.plugin.Sizes.KIB;

import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.List;
import java.util.stream.IntStream;

/** Size classes that cut each doubling into equal steps of at least 8 bytes. */
public final class GeometricClasses implements SizeClassesPlugin {
    private static final Parameter<Integer> STEPS =
            Parameter.count("classes.steps", 4, 1, 8, "classes in each doubling");
    private static final Parameter<Long> MAX = Parameter.size(
            "classes.max", 32 * KIB, SizeClasses.MIN_BYTES, SizeClasses.MAX_BYTES, "no class is larger than this");

    @Override
    public String name() {
        return "geometric";
    }

    @Override
    public String description() {
        return "a fixed number of size classes in each doubling";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(STEPS, MAX);
    }

    @Override
    public SizeClasses create(Settings settings) {
        int steps = settings.get(STEPS);
        long maxBytes = settings.get(MAX);
        return new SizeClasses(IntStream.iterate(SizeClasses.MIN_BYTES, power -> power <= maxBytes, power -> 2 * power)
                .flatMap(power -> IntStream.range(0, steps).map(step -> (power + power * step / steps) & -8))
                .filter(bytes -> bytes <= maxBytes)
                .distinct()
                .toArray());
    }
}
