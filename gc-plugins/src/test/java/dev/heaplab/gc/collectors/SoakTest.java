package dev.heaplab.gc.collectors;

import dev.heaplab.contract.Soak;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs for {@code -Dheaplab.soak=20m}, or by default for a moment. */
class SoakTest {
    @Test
    void everyCollectorLastsUnderEightMutators() {
        Duration duration = Duration.parse("PT" + System.getProperty("heaplab.soak", "1s"));
        List<Soak> soaks = BuiltIns.all().map(BuiltIns::matrix).map(Soak::new).toList();
        try {
            Soak.run(soaks, duration, Long.getLong("heaplab.seed", 1));
        } finally {
            soaks.forEach(System.out::println);
        }
    }
}
