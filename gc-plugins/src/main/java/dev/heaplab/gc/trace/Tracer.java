package dev.heaplab.gc.trace;

/** One worker of a trace. {@link WorkStealing} moves entries between the workers' stacks. Not thread-safe. */
public abstract class Tracer {
    protected final WorkStack stack = new WorkStack();

    /**
     * Processes some hundreds of entries, or all if there are fewer.
     *
     * @param shared whether other workers may be tracing meanwhile; if not, plain stores will do for atomic ones
     */
    protected abstract void step(boolean shared);
}
