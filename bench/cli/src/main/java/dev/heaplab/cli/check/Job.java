package dev.heaplab.cli.check;

import java.io.Serializable;
import java.time.Duration;
import java.util.Map;

/**
 * One pass over a plugin's contracts.
 *
 * @param type the name of the plugin's class, since built-ins of two kinds may share a name
 * @param property the only one to run, or empty for all
 * @param timeout for each property
 */
public record Job(String name, String type, Map<String, String> values, long seed, String property, Duration timeout)
        implements Serializable {

    public Job withSeed(long next) {
        return new Job(name, type, values, next, property, timeout);
    }

    /** A property may be named by its method, or by its words in a report. */
    boolean includes(Verdict verdict) {
        return property.isEmpty() || property.replace(" ", "").equalsIgnoreCase(verdict.property());
    }
}
