package dev.heaplab.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Counts forks on standard error, with the time left: a bar on a terminal, and otherwise a line for each. */
final class Progress implements AutoCloseable {
    private static final String CLEAR_LINE = "\r\033[K";
    private static final int BAR_COLUMNS = 79;

    private final PrintWriter err;
    private final long total;
    private final long doneBefore;
    private final long startNanos = System.nanoTime();
    private final @Nullable ProgressBar bar;
    private long done;

    Progress(PrintWriter err, long doneBefore, long total) throws IOException {
        this.err = err;
        this.total = total;
        this.doneBefore = doneBefore;
        this.done = doneBefore;
        this.bar = doneBefore < total && isTerminal()
                ? new ProgressBarBuilder()
                        .setTaskName("forks")
                        .setInitialMax(total)
                        .startsFrom(doneBefore, Duration.ZERO)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setEtaFunction(state -> timeLeft(state.getCurrent()))
                        .continuousUpdate()
                        .setConsumer(new DelegatingProgressBarConsumer(
                                text -> err.append(CLEAR_LINE + text).flush(), BAR_COLUMNS))
                        .build()
                : null;
    }

    void step(String headline) {
        done++;
        if (bar == null) {
            Duration left = timeLeft(done).orElseThrow();
            err.printf(
                    "[%d/%d, %d:%02d:%02d left] %s%n",
                    done, total, left.toHours(), left.toMinutesPart(), left.toSecondsPart(), headline);
        } else {
            say(headline);
            bar.step().refresh();
        }
    }

    /** Prints whole lines above the bar. */
    void say(String text) {
        if (!text.isBlank()) {
            err.println((bar == null ? "" : CLEAR_LINE) + text.stripTrailing());
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            err.append(CLEAR_LINE).flush();
        }
    }

    private Optional<Duration> timeLeft(long forks) {
        return forks == doneBefore
                ? Optional.empty()
                : Optional.of(Duration.ofNanos(System.nanoTime() - startNanos)
                        .dividedBy(forks - doneBefore)
                        .multipliedBy(total - forks));
    }

    /** {@link System#console} speaks only of standard input and output. */
    private static boolean isTerminal() throws IOException {
        return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*")
                && !"dumb".equals(System.getenv("TERM"));
    }
}
