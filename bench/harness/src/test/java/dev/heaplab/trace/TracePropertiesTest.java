package dev.heaplab.trace;

import static dev.heaplab.trace.Samples.gzip;
import static dev.heaplab.trace.Samples.read;
import static dev.heaplab.trace.Samples.steps;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.trace.Recorder.Dialect;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class TracePropertiesTest {
    @Property(tries = 16, seed = "1")
    void theSummaryIsTheRecordersOwnAccount(
            @ForAll Dialect dialect, @ForAll long seed, @ForAll @IntRange(min = 1, max = 60_000) int blocks) {
        var recorder = new Recorder(dialect, seed, blocks);
        Trace trace = read(recorder.text(80_000));
        TraceSummary summary = trace.summary();
        assertThat(summary.format()).isEqualToIgnoringCase(dialect.name());
        assertThat(summary.ops()).isEqualTo(80_000);
        assertThat(summary.peakLiveBytes()).isEqualTo(recorder.peakLiveBytes);
        assertThat(summary.liveBlocksAtEnd()).isEqualTo(recorder.liveBlocks);
        assertThat(summary.liveBytesAtEnd()).isEqualTo(recorder.liveBytes);
        assertThat(summary.remoteFrees()).isEqualTo(recorder.remoteFrees);
        assertThat(summary.tolerated()).isEmpty();
        assertThat(trace.whole().slots()).isEqualTo(blocks + 1);
    }

    @Property(tries = 12, seed = "2")
    void savingAgainChangesNothing(@ForAll Dialect dialect, @ForAll long seed) {
        String text = new Recorder(dialect, seed, 50).text(4_000);
        Trace clean = read(text);
        List<String> cleanSteps = steps(clean);
        var variants = new ArrayList<byte[]>();
        for (var charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            variants.add(("\ufeff" + text).getBytes(charset));
        }
        for (String lineEnd : List.of("\r\n", "\r", "\r\r\n", " \t\n", "\n\n \n", "\n  ")) {
            variants.add((lineEnd + text.replace("\n", lineEnd)).getBytes(UTF_8));
        }
        for (String blank : List.of("\t", "   ", "\u00a0")) {
            variants.add(text.strip().replace(" ", blank).getBytes(UTF_8));
        }
        for (byte[] variant : variants) {
            Trace saved = read(variant);
            assertThat(saved.summary()).isEqualTo(clean.summary());
            assertThat(steps(saved)).isEqualTo(cleanSteps);
        }
    }

    @Property(tries = 30, seed = "3")
    void aFaultsLineIsCountedAlikeUnderEveryLineEnd(@ForAll @IntRange(min = 1, max = 20_000) int lines) {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            assertThatThrownBy(() -> read(("1: free 0x0" + lineEnd).repeat(lines) + "oops"))
                    .hasMessageStartingWith("t:" + (lines + 1) + ": ");
        }
    }

    @Property(tries = 3_000, seed = "4")
    void damageGivesASoundTraceOrAMessage(@ForAll Dialect dialect, @ForAll long seed) throws IOException {
        var random = new SplittableRandom(seed);
        byte[] bytes = new Recorder(dialect, seed, 6).text(25).getBytes(UTF_8);
        bytes = random.nextInt(8) == 0 ? gzip(bytes) : bytes;
        for (int blows = random.nextInt(1, 4); blows > 0; blows--) {
            int at = random.nextInt(bytes.length);
            int from = random.nextInt(bytes.length);
            switch (random.nextInt(4)) {
                case 0 -> bytes[at] = (byte) random.nextInt();
                case 1 -> bytes[at] = bytes[from];
                case 2 -> bytes = Arrays.copyOf(bytes, at + 1);
                default -> System.arraycopy(bytes, from, bytes, at, bytes.length - Math.max(at, from));
            }
        }
        Trace trace;
        try {
            trace = read(bytes);
        } catch (ConfigurationException e) {
            assertThat(e).hasMessageMatching("t:\\d+: \\P{C}+");
            return;
        }
        assertReplays(trace, 1, random);
        assertReplays(trace, 2, random);
    }

    @Property(tries = 100, seed = "5")
    void lanesFinishUnderAnyInterleaving(@ForAll long seed, @ForAll @IntRange(min = 1, max = 7) int threads) {
        assertReplays(read(new Recorder(Dialect.ANDROID, seed, 20).text(600)), threads, new SplittableRandom(seed));
    }

    /** Steps the lanes in a random order, with each block's size, plus one, standing in for its address. */
    private static void assertReplays(Trace trace, int threads, SplittableRandom random) {
        Schedule schedule = trace.schedule(threads);
        var cells = new long[schedule.cells()];
        List<Cursor> cursors = schedule.lanes().stream().map(Cursor::new).toList();
        assertThat(cursors).hasSize(threads);
        var runnable = new ArrayList<>(cursors);
        while (!runnable.isEmpty()) {
            if (runnable.remove(random.nextInt(runnable.size())).step(cells)) {
                runnable = new ArrayList<>(cursors);
            }
        }
        long liveBytes = 0;
        for (Cursor cursor : cursors) {
            assertThat(cursor.next).as("steps before a deadlock").isEqualTo(cursor.lane.length());
            for (int slot : Samples.liveSlotsAtEnd(cursor.lane)) {
                liveBytes += cursor.table[slot] - 1;
            }
        }
        assertThat(liveBytes).isEqualTo(trace.summary().liveBytesAtEnd());
        assertThat(cursors.stream().mapToInt(cursor -> cursor.next).sum())
                .isEqualTo(trace.whole().length() + 2 * cells.length);
    }

    private static final class Cursor {
        final Lane lane;
        final long[] table;
        int next;

        Cursor(Lane lane) {
            this.lane = lane;
            table = new long[lane.slots()];
        }

        boolean step(long[] cells) {
            if (next == lane.length()) {
                return false;
            }
            long op = lane.op(next);
            int slot = Op.slot(op);
            long held = table[slot];
            long block = slot == Op.NULL_SLOT ? 0 : lane.sizeBytes(op) + 1;
            boolean sound = switch (Op.kind(op)) {
                case Op.FREE -> held == block;
                case Op.REALLOCATE -> held != 0;
                case Op.SEND -> held != 0 && cells[Op.cell(op)] == 0;
                default -> held == 0;
            };
            assertThat(sound).isTrue();
            if (Op.kind(op) == Op.RECEIVE) {
                block = cells[Op.cell(op)];
                if (block == 0) {
                    return false;
                }
            } else if (Op.kind(op) == Op.SEND) {
                cells[Op.cell(op)] = held;
            }
            table[slot] = Op.kind(op) == Op.FREE || Op.kind(op) == Op.SEND ? 0 : block;
            next++;
            return true;
        }
    }
}
