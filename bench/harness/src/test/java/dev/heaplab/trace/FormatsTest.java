package dev.heaplab.trace;

import static dev.heaplab.trace.Samples.read;
import static dev.heaplab.trace.Samples.steps;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FormatsTest {
    @Test
    void repTrustsItsBodyAndCountsEveryQuirk() {
        Trace trace = read("""
                0
                3
                99
                1
                f -1
                a 0 24
                a 7
                r 9 10
                r 0 38654705664
                r 0 0
                a 0 0
                f 5
                a 7 1
                f 7
                """);
        assertThat(steps(trace))
                .containsExactly(
                        "free #0 0",
                        "malloc #1 24",
                        "malloc #2 24",
                        "malloc #3 10",
                        "realloc #1 38654705664",
                        "free #1 38654705664",
                        "malloc #1 0",
                        "free #0 0",
                        "malloc #4 1",
                        "free #4 1");
        var once = Map.of(
                Quirk.NULL_FREE, 1L,
                Quirk.MISSING_SIZE, 1L,
                Quirk.UNKNOWN_REALLOC, 1L,
                Quirk.REALLOC_TO_ZERO, 1L,
                Quirk.ZERO_SIZE, 1L,
                Quirk.UNKNOWN_FREE, 1L,
                Quirk.REUSED_LIVE_ID, 1L,
                Quirk.WRONG_HEADER, 1L);
        assertThat(trace.summary()).isEqualTo(new TraceSummary("rep", 10, 38654705664L + 34, 3, 34, 1, 0, once));
        assertThat(Samples.liveSlotsAtEnd(trace.whole())).containsExactly(1, 2, 3);
    }

    @Test
    void repMayHaveAHeaderOfTwoNumbersAndHugeIds() {
        assertThat(read("1\n2\na 9000000000000000000 8\nf 9000000000000000000\n")
                        .summary())
                .isEqualTo(new TraceSummary("rep", 2, 8, 0, 0, 1, 0, Map.of()));
    }

    @Test
    void androidKeepsThreadsAndSkipsTimestamps() {
        Trace trace = read("""
                10: malloc 0xa0 5 1000 1001
                20: calloc 0xb0 3 4 1002 1003
                30: thread_done 0x0 1004
                20: realloc 0xc0 0xa0 50
                10: memalign 0xffffffffffffff00 24 7
                10: free 0xb0 1005 1006
                20: realloc 0x0 0xc0 999
                20: realloc 0x0 0xc0 0
                20: realloc 0xa0 0x0 2
                20: calloc 0x0 18446744073709551615 2
                """);
        assertThat(steps(trace))
                .containsExactly(
                        "malloc #1 5",
                        "calloc #2 12",
                        "realloc #1 50",
                        "memalign #3 7/32",
                        "free #2 12",
                        "free #0 0",
                        "free #1 50",
                        "malloc #1 2",
                        "free #0 0");
        var quirks = Map.of(Quirk.ODD_ALIGNMENT, 1L, Quirk.FAILED_CALL, 2L, Quirk.REALLOC_TO_ZERO, 1L);
        assertThat(trace.summary()).isEqualTo(new TraceSummary("android", 9, 69, 2, 9, 2, 1, quirks));
        assertThat(new int[] {trace.thread(0), trace.thread(1), trace.thread(4)})
                .containsExactly(0, 1, 0);
    }

    @Test
    void anAddressGivenOutAgainFreesItsOldBlockWithoutCountingAnOp() {
        Trace trace = read("1: malloc 0xa0 5\n1: malloc 0xa0 6\n1: malloc 0xb0 7\n1: realloc 0xa0 0xb0 8\n");
        assertThat(steps(trace))
                .containsExactly("malloc #1 5", "free #1 5", "malloc #1 6", "malloc #2 7", "free #1 6", "realloc #2 8");
        assertThat(trace.summary())
                .isEqualTo(new TraceSummary("android", 4, 13, 1, 8, 1, 0, Map.of(Quirk.MISSING_FREE, 2L)));
    }

    @Test
    void mtraceJoinsReallocsAndSkipsAnyCaller() {
        Trace trace = read("""
                = Start
                @ [0x8048209] - 0x8064cc8
                @ ./my [old] + new/a out:(main+1c)[0x23af] + 0x2a0 0xa
                @ ./a:[0x23c4] < 0x2a0
                @ ./a:[0x23c4] > 0x30b0 0x64
                + 0x2a0 0
                @ ./a:[0x2486] ! 0x30b0 0xffffffffffffffff
                @ ./a:[0x24c5] + (nil) 0x400000000000
                < 0x999
                > 0x40 0x10
                - 0x30b0
                = End
                """);
        assertThat(steps(trace))
                .containsExactly(
                        "free #0 0",
                        "malloc #1 10",
                        "realloc #1 100",
                        "malloc #2 0",
                        "free #0 0",
                        "free #0 0",
                        "malloc #3 16",
                        "free #1 100");
        assertThat(trace.summary().tolerated())
                .containsOnly(
                        entry(Quirk.UNKNOWN_FREE, 1L),
                        entry(Quirk.ZERO_SIZE, 1L),
                        entry(Quirk.FAILED_CALL, 2L),
                        entry(Quirk.UNKNOWN_REALLOC, 1L));
    }

    @Test
    void builtInTracesEndAsValgrindSaysTheyDo() {
        assertThat(BuiltInTrace.ALL).hasSize(3).allSatisfy(builtIn -> {
            TraceSummary summary = builtIn.read().summary();
            assertThat(summary.ops()).isBetween(50_000L, 200_000L);
            assertThat(summary.tolerated()).containsOnlyKeys(Quirk.NULL_FREE);
        });
    }

    @Test
    void systemUiHasItsKnownFigures() {
        Path file = Path.of("../../../shared/traces/systemui.zip");
        assumeTrue(Files.exists(file), "no ../shared/traces beside the checkout");
        TraceSummary summary = Traces.read(file).summary();
        assertThat(summary.ops()).isEqualTo(786_097);
        assertThat(summary.peakLiveBytes()).isEqualTo(10_441_709);
        assertThat(summary.liveBlocksAtEnd()).isEqualTo(53_645);
        assertThat(summary.threads()).isEqualTo(393);
        assertThat(summary.remoteFrees()).isEqualTo(39_466);
    }
}
