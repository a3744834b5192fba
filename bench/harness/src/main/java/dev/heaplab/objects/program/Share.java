package dev.heaplab.objects.program;

import java.util.function.LongConsumer;

/**
 * A program's place among the threads that divide the work.
 *
 * @param latencies takes the nanoseconds of each request, in a program that serves requests
 */
public record Share(int thread, int threads, long seed, LongConsumer latencies) {
    /** The first of {@code count} items that is this thread's. */
    public long first(long count) {
        return count * thread / threads;
    }

    /** The first that is the next thread's. */
    public long end(long count) {
        return count * (thread + 1) / threads;
    }

    /** The number at {@code index} of the seed's SplitMix64 sequence. Different indices give different numbers. */
    public long random(long index) {
        long bits = seed + (index + 1) * 0x9e3779b97f4a7c15L;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }

    /** From 0 to below {@code bound}. */
    public int random(long index, int bound) {
        return (int) (((random(index) >>> 32) * bound) >>> 32);
    }
}
