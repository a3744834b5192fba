package dev.heaplab.alloc.path;

import static dev.heaplab.plugin.Sizes.GIB;
import static dev.heaplab.plugin.Sizes.KIB;

import dev.heaplab.alloc.TlabPolicy;
import dev.heaplab.alloc.TlabPolicyPlugin;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.List;
import java.util.function.Supplier;

/**
 * Buffers in proportion to what a thread has allocated lately, so a busy thread refills seldom and an idle one strands
 * little. Each allocation past a buffer raises the waste that retiring it may cost.
 */
public final class AdaptiveTlab implements TlabPolicyPlugin {
    private static final long MIN_BYTES = 512;
    private static final Parameter<Long> MAX_SIZE =
            Parameter.size("tlab.size", 256 * KIB, MIN_BYTES, GIB, "bytes in the largest buffer");

    @Override
    public String name() {
        return "adaptive";
    }

    @Override
    public String description() {
        return "buffers that follow each thread's allocation rate";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(MAX_SIZE);
    }

    @Override
    public Supplier<TlabPolicy> create(Settings settings) {
        long maxBytes = settings.get(MAX_SIZE);
        return () -> new Policy(maxBytes);
    }

    private static final class Policy implements TlabPolicy {
        /** A buffer is at most this fraction of the thread's recent bytes, and of its share of the space. */
        private static final int BUFFERS_PER_SHARE = 16;

        private static final int WASTE_FRACTION = 64;
        private static final long WASTE_STEP_BYTES = 32;

        private final long maxBytes;
        private long recentBytes;
        private long wasteLimitBytes;

        Policy(long maxBytes) {
            this.maxBytes = maxBytes;
        }

        @Override
        public long nextBufferBytes(long shareBytes) {
            long bytes = Math.clamp(Math.min(recentBytes, shareBytes) / BUFFERS_PER_SHARE, MIN_BYTES, maxBytes);
            recentBytes += bytes;
            wasteLimitBytes = Math.max(WASTE_STEP_BYTES, bytes / WASTE_FRACTION);
            return bytes;
        }

        @Override
        public boolean shouldRetire(long remainingBytes, long requestBytes) {
            if (remainingBytes <= wasteLimitBytes) {
                return true;
            }
            recentBytes += requestBytes;
            wasteLimitBytes += WASTE_STEP_BYTES;
            return false;
        }

        @Override
        public void interrupted(long remainingBytes) {
            recentBytes = Math.max(0, recentBytes - remainingBytes) / 2;
        }
    }
}
