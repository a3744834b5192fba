package dev.heaplab.alloc.path;

import static dev.heaplab.plugin.Sizes.GIB;
import static dev.heaplab.plugin.Sizes.KIB;

import dev.heaplab.alloc.TlabPolicy;
import dev.heaplab.alloc.TlabPolicyPlugin;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.List;
import java.util.function.Supplier;

/** Buffers of one size, retired when little of them is left. */
public final class FixedTlab implements TlabPolicyPlugin {
    private static final Parameter<Long> SIZE = Parameter.size("tlab.size", 64 * KIB, 64, GIB, "bytes in a buffer");
    private static final Parameter<Double> WASTE =
            Parameter.real("tlab.waste", 1.0 / 64, 0, 1, "the share of a buffer that retiring it may waste");

    @Override
    public String name() {
        return "fixed";
    }

    @Override
    public String description() {
        return "buffers of one size";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(SIZE, WASTE);
    }

    @Override
    public Supplier<TlabPolicy> create(Settings settings) {
        long sizeBytes = settings.get(SIZE);
        TlabPolicy policy = new Policy(sizeBytes, (long) (sizeBytes * settings.get(WASTE)));
        return () -> policy;
    }

    private record Policy(long sizeBytes, long wasteLimitBytes) implements TlabPolicy {
        @Override
        public long nextBufferBytes(long shareBytes) {
            return sizeBytes;
        }

        @Override
        public boolean shouldRetire(long remainingBytes, long requestBytes) {
            return remainingBytes <= wasteLimitBytes;
        }
    }
}
