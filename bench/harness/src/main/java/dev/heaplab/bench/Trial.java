package dev.heaplab.bench;

/**
 * One configuration, set up and ready to be timed. One thread calls {@link #prepare}, {@link #iterate} and {@link
 * #finish} in turn any number of times, with {@link #startMeasuring} once between two rounds or before the first; then
 * {@link #report}, perhaps {@link #inspect}, and {@link #close}.
 *
 * <p>An {@link OutOfMemoryError} from any of them means that the subject ran out of memory, a {@link
 * dev.heaplab.plugin.ConfigurationException} means bad input, and any other exception means that the subject failed.
 */
public interface Trial extends AutoCloseable {
    /** Untimed set-up before each iteration. */
    default void prepare() {}

    /** The timed work. Returns the number of ops done. */
    long iterate();

    /** Untimed checks and clean-up after each iteration. */
    default void finish() {}

    /** The warm-up is over: figures count from here. */
    default void startMeasuring() {}

    /** Gives the figures gathered since {@link #startMeasuring}. */
    void report(Figures figures);

    /** Gives the figures that take an untimed pass of their own. {@code compare} asks only the first fork. */
    default void inspect(Figures figures) {}

    /** Gives the {@link HeapMap}, from a pass of its own after {@link #inspect}, if the subject is a plugin. */
    default void map(Figures figures) {}

    @Override
    void close();
}
