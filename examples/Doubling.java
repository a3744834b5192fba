import dev.heaplab.alloc.TlabPolicy;
import dev.heaplab.alloc.TlabPolicyPlugin;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.util.List;
import java.util.function.Supplier;

/** A TLAB policy: each buffer is twice as large as the last, and a collection halves the size. */
public final class Doubling implements TlabPolicyPlugin {
    private static final Parameter<Long> FIRST =
            Parameter.size("doubling.first", 2 * Sizes.KIB, 64, Sizes.MIB, "bytes in a thread's first buffer");

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(FIRST);
    }

    @Override
    public Supplier<TlabPolicy> create(Settings settings) {
        long firstBytes = settings.get(FIRST);
        return () -> new TlabPolicy() {
            private long bufferBytes = firstBytes / 2;

            @Override
            public long nextBufferBytes(long shareBytes) {
                bufferBytes = Math.max(firstBytes, Math.min(2 * bufferBytes, shareBytes / 64));
                return bufferBytes;
            }

            @Override
            public boolean shouldRetire(long remainingBytes, long requestBytes) {
                return remainingBytes <= bufferBytes / 32;
            }

            @Override
            public void interrupted(long remainingBytes) {
                bufferBytes /= 4;
            }
        };
    }
}
