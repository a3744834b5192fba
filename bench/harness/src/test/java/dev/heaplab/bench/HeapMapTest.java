package dev.heaplab.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.bench.engine.Workloads;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.plugin.Plugins;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class HeapMapTest {
    private record Frame(long time, long live, long footprint, long collections, String cells) {
        static Frame of(String text) {
            String[] words = text.split(" ", -1);
            long[] numbers =
                    Arrays.stream(words, 0, 4).mapToLong(Long::parseLong).toArray();
            String cells = Pattern.compile("([a-k])(\\d+)")
                    .matcher(words[4])
                    .replaceAll(run -> run.group(1).repeat(Integer.parseInt(run.group(2))));
            return new Frame(numbers[0], numbers[1], numbers[2], numbers[3], cells);
        }

        int highestLiveCell() {
            return cells.replaceAll("a+$", "").length();
        }
    }

    @Test
    void framesShareTheCellSizeOfTheWidest() {
        var map = new HeapMap(HeapMap.Clock.CALLS, 160);
        var small = new HeapMap.Frame();
        small.mark(64, 256);
        map.add(small, 4096, 0);
        assertThat(map.advance(1, 1)).isFalse();
        assertThat(map.advance(1, 1)).isTrue();
        var wide = new HeapMap.Frame();
        wide.mark(0, 256);
        wide.mark(200 * 128, 1);
        map.add(wide, 32768, 3);

        var figures = new Figures();
        map.report(figures);

        assertThat(figures.values())
                .containsEntry("heapMap", "calls 128 201;0 256 4096 0 fkfa198;2 257 32768 3 k2a198b");
    }

    @Test
    void everyAllocatorIsMappedWithinItsFootprint() {
        for (AllocatorPlugin allocator : Plugins.installed().all(AllocatorPlugin.class)) {
            List<Frame> frames = map(Configuration.of(Side.ALLOCATOR, "larson")
                    .withParameters(Map.of("slots", "100", "steps", "1000", "rounds", "2"))
                    .with(Axis.THREADS, 2)
                    .with(Axis.HEAP, 64 << 20)
                    .with(Axis.ALLOCATOR, allocator.name()));

            assertThat(frames).as(allocator.name()).hasSizeBetween(40, 90).allMatch(f -> f.live() <= f.footprint());
            assertThat(frames).extracting(Frame::time).isSorted();
            assertThat(frames.get(frames.size() / 2).live()).isPositive();
        }
    }

    @Test
    void everyCollectorShowsTheSameLiveBytes() {
        List<Long> expected = map(fragment("nogc")).stream().map(Frame::live).toList();
        for (CollectorPlugin collector : Plugins.installed().all(CollectorPlugin.class)) {
            assertThat(map(fragment(collector.name())))
                    .as(collector.name())
                    .allMatch(frame -> frame.live() <= frame.footprint())
                    .extracting(Frame::live)
                    .isEqualTo(expected);
        }
    }

    @Test
    void aCompactorIsSeenToSlide() {
        List<Frame> frames =
                map(fragment("mark-compact").with(Axis.HEAP, 512 << 10).with(Axis.THREADS, 2));
        int after = frames.stream().map(Frame::collections).toList().lastIndexOf(0L) + 1;

        assertThat(frames.get(after).highestLiveCell())
                .isLessThan(frames.get(after - 1).highestLiveCell());
    }

    private static Configuration fragment(String collector) {
        return Configuration.of(Side.COLLECTOR, "fragment")
                .withParameters(Map.of("phase-bytes", "64k", "phases", "5", "rounds", "3"))
                .with(Axis.COLLECTOR, collector);
    }

    private static List<Frame> map(Configuration requested) {
        Workload workload = Workloads.installed(requested.workload()).getFirst();
        var figures = new Figures();
        try (Trial trial = workload.open(workload.plan(requested).configuration())) {
            trial.prepare();
            trial.iterate();
            trial.finish();
            trial.map(figures);
        }
        String text = (String) figures.values().get("heapMap");
        return Arrays.stream(text.split(";")).skip(1).map(Frame::of).toList();
    }
}
