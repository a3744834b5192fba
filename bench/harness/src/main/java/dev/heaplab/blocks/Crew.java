package dev.heaplab.blocks;

import dev.heaplab.alloc.Counters;
import dev.heaplab.bench.Team;
import java.util.Arrays;
import java.util.List;

/** The threads that run a {@link Pattern}, each with a handle on the subject. Thread 0 is the main thread. */
public final class Crew implements AutoCloseable {
    /** One thread's work. */
    @FunctionalInterface
    public interface Job {
        /** Returns the number of calls to the allocator. */
        long run(int thread, Blocks blocks);
    }

    /** Puts an observer in front of a handle. */
    @FunctionalInterface
    public interface Observer {
        Blocks watch(int thread, Blocks blocks);
    }

    private static final Observer NO_OBSERVER = (_, blocks) -> blocks;

    private final Subject subject;
    private final Team team;
    private final Blocks[] handles;
    private final Counters[] counters;
    private Observer observer = NO_OBSERVER;

    public Crew(Subject subject, int threads) {
        this.subject = subject;
        this.team = subject.team(threads);
        this.handles = new Blocks[threads];
        this.counters = new Counters[threads];
        try {
            team.run(thread -> {
                counters[thread] = new Counters();
                handles[thread] = subject.attach(counters[thread]);
            });
        } catch (RuntimeException | Error e) {
            team.close();
            throw e;
        }
    }

    public int threads() {
        return handles.length;
    }

    /** Runs a job on every thread, and returns the sum of their calls. */
    public long each(Job job) {
        long[] ops = new long[handles.length];
        team.run(thread -> ops[thread] = job.run(thread, observer.watch(thread, handles[thread])));
        return Arrays.stream(ops).sum();
    }

    /** Runs a job on the main thread alone, once for each thread's number. */
    public void mainForEach(Job job) {
        team.run(member -> {
            for (int thread = 0; member == 0 && thread < handles.length; thread++) {
                job.run(thread, observer.watch(0, handles[0]));
            }
        });
    }

    /** As {@link #each}, but each thread's job runs on a number of new threads in turn, which attach, work and exit. */
    public long eachOnNewThreads(int generations, Job job) {
        long[] ops = new long[handles.length];
        team.run(thread -> {
            for (int generation = 0; generation < generations; generation++) {
                team.runOnNewThread(() -> {
                    try (Blocks blocks = observer.watch(thread, subject.attach(counters[thread]))) {
                        long done = job.run(thread, blocks);
                        ops[thread] += done;
                    }
                });
            }
        });
        return Arrays.stream(ops).sum();
    }

    /** Ends the calling thread's job if another has failed. A long job calls this every few thousand ops. */
    public void checkpoint() {
        team.checkpoint();
    }

    /** One step of waiting for another thread, counted from 0. */
    public void pause(long step) {
        team.pause(step);
    }

    /** Has later jobs watched. */
    public void observe(Observer observer) {
        this.observer = observer;
    }

    /** Each thread's counts, with those of the new threads that worked for it. Read between jobs. */
    public List<Counters> counters() {
        return List.of(counters);
    }

    /** Ends the threads. The handles stay attached, since after a failure the subject may not be fit to be called. */
    @Override
    public void close() {
        team.close();
    }
}
