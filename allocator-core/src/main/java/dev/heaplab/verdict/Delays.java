package dev.heaplab.verdict;

import dev.heaplab.memory.MemoryProbe;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;

/**
 * Holds threads up just before some of their writes and atomic updates, which opens the windows of races wide. The seed
 * chooses the accesses. They grow rarer, so that n accesses cost about the square root of n delays.
 */
public final class Delays implements MemoryProbe {
    private static final long DELAY_NANOS = 20_000;

    @SuppressWarnings("ThreadLocalUsage") // Each run counts afresh, from its own seed.
    private final ThreadLocal<Countdown> countdowns;

    public Delays(SplittableRandom random) {
        countdowns = ThreadLocal.withInitial(() -> {
            synchronized (random) {
                return new Countdown(random.split());
            }
        });
    }

    @Override
    public void before(Access access, long address, long lengthBytes) {
        if (access != Access.READ && countdowns.get().ends(access == Access.WRITE ? 1 : 8)) {
            LockSupport.parkNanos(DELAY_NANOS);
        }
    }

    private static final class Countdown {
        private final SplittableRandom random;
        private int longest = 64;
        private int left;

        Countdown(SplittableRandom random) {
            this.random = random;
            this.left = random.nextInt(longest);
        }

        boolean ends(int weight) {
            left -= weight;
            if (left >= 0) {
                return false;
            }
            longest += 32;
            left = random.nextInt(longest);
            return true;
        }
    }
}
