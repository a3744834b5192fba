package dev.heaplab.bench;

import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Plugin;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;

/** Something to time. It is planned in the command's JVM, and opened in the JVM that measures. */
public interface Workload extends Plugin {
    Side side();

    /**
     * Settles a request: fills in defaults, spells names as their plugins do, and drops the axes that do not apply to
     * this workload and subject. Cheap, and planning a planned configuration changes nothing.
     *
     * @throws ConfigurationException for an unknown name or a pairing that cannot work
     */
    Plan plan(Configuration requested);

    /** Sets up the subject of a planned configuration. Untimed. */
    Trial open(Configuration planned);

    /** Every figure that a trial may report, in the order of their columns. */
    List<Figure> figures();

    /** Whether {@code compare} tries thread counts up to the number of cores when the user names none. */
    default boolean sweepsThreads() {
        return false;
    }

    /**
     * The least heap in which a planned configuration's work can be done, whatever its subject.
     *
     * @param attempt runs a planned configuration once; empty if that runs out of memory
     */
    default long minimumHeapBytes(Configuration planned, Function<Configuration, Optional<Figures>> attempt) {
        throw new ConfigurationException(name() + " has no minimum heap. Give --heap a size, such as 64m.");
    }

    /** The least heap in which a planned configuration's own subject does the work; empty if there is no such thing. */
    default OptionalLong ownMinimumHeapBytes(Configuration planned, Predicate<Configuration> fits) {
        return OptionalLong.empty();
    }
}
