package dev.heaplab.objects;

import static dev.heaplab.plugin.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.plugin.ConfigurationException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class MinimumHeapTest {
    @Property(seed = "1", tries = 300)
    void theResultSufficesAndIsCloseToTheLeastThatDoes(
            @ForAll @LongRange(min = 1, max = 16L << 30) long needed, @ForAll @IntRange(max = 100) int percentSeen) {
        AtomicInteger attempts = new AtomicInteger();
        long found = MinimumHeap.find(256 * MIB, bytes -> {
            attempts.incrementAndGet();
            return bytes < needed ? Optional.empty() : Optional.of(needed * percentSeen / 100);
        });
        assertThat(found).isBetween(needed, (long) (needed * (1 + MinimumHeap.TOLERANCE)) + MinimumHeap.STEP_BYTES);
        assertThat(attempts).hasValueLessThan(20);
    }

    @Example
    void steadyLiveBytesTakeTwoAttempts() {
        AtomicInteger attempts = new AtomicInteger();
        MinimumHeap.find(256 * MIB, _ -> {
            attempts.incrementAndGet();
            return Optional.of(40 * MIB);
        });
        assertThat(attempts).hasValue(2);
    }

    @Example
    void workThatFitsNoHeapIsRefused() {
        assertThatThrownBy(() -> MinimumHeap.find(256 * MIB, _ -> Optional.empty()))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("largest heap");
    }
}
