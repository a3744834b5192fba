package dev.heaplab.alloc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.alloc.fit.FreeLists;
import dev.heaplab.alloc.fit.ListFit;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Plugins;
import dev.heaplab.plugin.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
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
    void pagesBetweenReleasedRunsGoBackOnceEmpty() {
        Strategy strategy = strategy("best-fit");
        long[] sizes =
                LongStream.range(0, 32).map(i -> i % 2 == 0 ? 40_000 : 5000).toArray();
        long[] blocks = Arrays.stream(sizes).map(strategy::allocate).toArray();
        for (int first = 0; first < 2; first++) {
            for (int i = first; i < blocks.length; i += 2) {
                strategy.free(blocks[i], sizes[i]);
            }
        }
        assertThat(blocks).doesNotContain(0);
        assertThat(pages.heldBytes()).isLessThanOrEqualTo(32 * 1024);
    }

    @Test
    void aListSearchFindsWhatAPlainWalkWould() {
        var fit = new ListFit(pages) {
            @Override
            public long find(long bytes) {
                return search(first(), bytes);
            }
        };
        var random = new SplittableRandom(1);
        List<Long> list = new ArrayList<>();
        for (long fresh = pages.start(); fresh < pages.end(); fresh += 256) {
            long size = 8 * random.nextLong(2, random.nextInt(8) == 0 ? 32 : 6);
            FreeLists.writeTag(memory, fresh, size);
            fit.add(fresh, size);
            list.addFirst(fresh);

            long bytes = 8 * random.nextLong(2, 32);
            long found = fit.find(bytes);
            assertThat(found)
                    .isEqualTo(list.stream()
                            .filter(block -> FreeLists.readTag(memory, block) >= bytes)
                            .findFirst()
                            .orElse(0L));
            long foundBytes = found == 0 ? 0 : FreeLists.readTag(memory, found);
            if (foundBytes - bytes >= 16) {
                fit.split(found, foundBytes, found + bytes, foundBytes - bytes);
                FreeLists.writeTag(memory, found + bytes, foundBytes - bytes);
                list.set(list.indexOf(found), found + bytes);
            } else if (random.nextBoolean() || list.size() > 40) {
                long block = list.remove(random.nextInt(list.size()));
                fit.remove(block, FreeLists.readTag(memory, block));
            }
        }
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
