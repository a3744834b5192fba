package dev.heaplab.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.heaplab.cli.check.Verdict.Status;
import dev.heaplab.load.UserPlugins;
import dev.heaplab.plugin.Names;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * The verdicts of one {@link Child}.
 *
 * @param complete false if the time ran out first
 */
public record Round(long seed, List<Verdict> verdicts, boolean complete) {
    /** How much longer than its own watchdog a child may be silent before it is killed. */
    private static final Duration GRACE = Duration.ofSeconds(30);

    public boolean passed() {
        return passed(verdicts);
    }

    /** Gives each verdict to {@code listener} as it falls, and whatever the plugin prints to {@code log}. */
    public static Round run(Job job, Instant deadline, Consumer<Verdict> listener, PrintWriter log) throws IOException {
        Map<String, Verdict> states = new LinkedHashMap<>();
        Process child = start();
        try (Writer input = child.outputWriter(UTF_8);
                BufferedReader output = child.inputReader(UTF_8)) {
            input.append(Wire.encode(job)).append('\n').flush();
            CompletableFuture<?> killer = killLater(child, job, deadline);
            for (String line; (line = output.readLine()) != null; ) {
                int start = line.indexOf(Wire.PREFIX);
                if (start != 0) {
                    log.println(start < 0 ? line : line.substring(0, start));
                }
                if (start >= 0 && line.endsWith(Wire.SUFFIX)) {
                    killer.cancel(false);
                    killer = killLater(child, job, deadline);
                    Verdict verdict = Wire.decode(line.substring(start), Verdict.class);
                    states.put(verdict.property(), verdict);
                    if (verdict.isFinal()) {
                        listener.accept(verdict);
                    }
                }
            }
            child.onExit().join();
            killer.cancel(false);
        } finally {
            child.destroyForcibly();
        }
        return conclude(job, states, !Instant.now().isBefore(deadline), child.exitValue(), listener);
    }

    /** Settles the properties that the child left open. */
    private static Round conclude(
            Job job, Map<String, Verdict> states, boolean timeIsUp, int exitStatus, Consumer<Verdict> listener) {
        List<Verdict> verdicts =
                new ArrayList<>(states.values().stream().filter(job::includes).toList());
        if (verdicts.isEmpty() && !states.isEmpty()) {
            throw Names.unknown("property", job.property(), states.keySet());
        }
        if (verdicts.isEmpty()) {
            verdicts.add(new Verdict("theContractStarts", false, Status.RUNNING, "", ""));
        }
        boolean complete = verdicts.stream().allMatch(Verdict::isFinal);
        for (int index = 0; index < verdicts.size(); index++) {
            Verdict open = verdicts.get(index);
            if (!open.isFinal()) {
                boolean explained = open.status() == Status.WAITING && !passed(verdicts);
                Verdict settled = timeIsUp || explained
                        ? open.with(Status.SKIPPED, timeIsUp ? "the time was up" : "the JVM had to end", "")
                        : open.with(Status.FAILED, "ends the JVM", "The JVM ended with status " + exitStatus + ".");
                verdicts.set(index, settled);
                listener.accept(settled);
            }
        }
        return new Round(job.seed(), verdicts, complete);
    }

    private static boolean passed(List<Verdict> verdicts) {
        return verdicts.stream().noneMatch(verdict -> verdict.status() == Status.FAILED);
    }

    private static CompletableFuture<?> killLater(Process child, Job job, Instant deadline) {
        Instant now = Instant.now();
        Instant end = Collections.min(List.of(deadline, now.plus(job.timeout()).plus(GRACE)));
        return CompletableFuture.runAsync(
                () -> child.toHandle().destroyForcibly(),
                CompletableFuture.delayedExecutor(Duration.between(now, end).toMillis() + 1, TimeUnit.MILLISECONDS));
    }

    private static Process start() throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:+UseSerialGC",
                "-XX:+PerfDisableSharedMem",
                "-XX:-OmitStackTraceInFastThrow",
                "-Dstdout.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8",
                "-ea"));
        command.addAll(UserPlugins.jvmFlags());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Child.class.getName()));
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }
}
