package dev.heaplab.alloc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Plugins;
import dev.heaplab.plugin.Settings;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Each strategy chooses the block that its name promises. */
class PlacementTest {
    @AutoClose
    private final Memory memory = Memory.reserve(1 << 20);

    private final PageSource pages = new PageSource(memory);

    @Test
    void firstFitTakesTheFirstHoleEveryTime() {
        Strategy strategy = strategy("first-fit");
        long[] holes = holes(strategy, 64, 512, 256);
        assertThat(strategy.allocate(256)).isEqualTo(holes[1]);
        assertThat(strategy.allocate(32)).isEqualTo(holes[0]);
    }

    @Test
    void nextFitGoesOnFromItsLastHole() {
        Strategy strategy = strategy("next-fit");
        long[] holes = holes(strategy, 64, 512, 256);
        assertThat(strategy.allocate(256)).isEqualTo(holes[1]);
        assertThat(strategy.allocate(32)).isEqualTo(holes[1] + 256);
    }

    @Test
    void bestFitTakesTheSmallestHoleEvenWithinABin() {
        Strategy strategy = strategy("best-fit");
        long[] holes = holes(strategy, 4144, 4112, 4128, 64);
        assertThat(strategy.allocate(4120)).isEqualTo(holes[2]);
        assertThat(strategy.allocate(2000)).isEqualTo(holes[1]);
        assertThat(strategy.allocate(32)).isEqualTo(holes[3]);
    }

    @Test
    void tlsfSearchesABinOnlyWhenThereAreNoMorePages() {
        Strategy strategy = strategy("tlsf");
        long[] holes = holes(strategy, 4112, 4144);
        long elsewhere = strategy.allocate(4136);
        assertThat(elsewhere).isNotIn(holes[0], holes[1]);
        pages.budget().limit(0);
        assertThat(LongStream.generate(() -> strategy.allocate(4136)).limit(5)).contains(holes[1]);
    }

    @Test
    void aFreedBlockMergesWithBothNeighbours() {
        Strategy strategy = strategy("best-fit");
        long[] blocks =
                LongStream.generate(() -> strategy.allocate(48)).limit(4).toArray();
        LongStream.of(blocks[0], blocks[2], blocks[1]).forEach(block -> strategy.free(block, 48));
        assertThat(strategy.allocate(144)).isEqualTo(blocks[0]);
    }

    @Test
    void onlyBuddiesMerge() {
        Strategy strategy = strategy("buddy");
        long[] blocks =
                LongStream.generate(() -> strategy.allocate(64)).limit(4).toArray();
        strategy.free(blocks[1], 64);
        strategy.free(blocks[2], 64);
        assertThat(strategy.allocate(128)).isGreaterThan(blocks[3]);
        strategy.free(blocks[3], 64);
        assertThat(strategy.allocate(128)).isEqualTo(blocks[2]);
    }

    private Strategy strategy(String name) {
        return Plugins.installed().get(StrategyPlugin.class, name).create(pages, Settings.defaults());
    }

    /** Free blocks with live ones between, the first freed last, in a heap that has no other room. */
    private long[] holes(Strategy strategy, long... sizes) {
        long[] holes =
                Arrays.stream(sizes).map(size -> strategy.allocate(size + 16)).toArray();
        long limit = pages.budget().limitBytes();
        pages.budget().limit(0);
        while (strategy.allocate(16) != 0) {
            // Uses up the rest of the last page.
        }
        pages.budget().limit(limit);
        for (int i = sizes.length - 1; i >= 0; i--) {
            strategy.free(holes[i], sizes[i]);
        }
        return holes;
    }
}
