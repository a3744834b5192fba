package dev.heaplab.bench.engine;

import java.io.Serializable;
import java.time.Duration;

/** A warm-up lasts the {@code least} time, and goes on while the JIT is busy, up to the {@code most}. */
public record WarmUp(Duration least, Duration most) implements Serializable {
    public static WarmUp of(Duration fixed) {
        return new WarmUp(fixed, fixed);
    }
}
