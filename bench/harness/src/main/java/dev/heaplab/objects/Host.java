package dev.heaplab.objects;

import dev.heaplab.bench.Figures;
import dev.heaplab.objects.program.Program;
import dev.heaplab.objects.program.Share;
import java.util.function.ToLongFunction;

/** The heap in which a trial's programs keep their objects. */
interface Host extends AutoCloseable {
    /** Creates the next thread's program. */
    void add(Share share);

    /** Calls one thread's program. Several threads do so at once, each with a program of its own. */
    long call(int thread, ToLongFunction<Program> step);

    /** Pauses count from here until {@link #stopTiming}. */
    void startTiming();

    void stopTiming();

    /** The pauses that counted. */
    Pauses pauses();

    /** Gives the host's own figures. No program is called afterwards. */
    void report(Figures figures);

    @Override
    void close();
}
