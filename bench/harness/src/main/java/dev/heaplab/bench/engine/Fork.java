package dev.heaplab.bench.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Peer;
import dev.heaplab.bench.Plan;
import dev.heaplab.bench.engine.Outcome.Status;
import dev.heaplab.load.CompiledPrograms;
import dev.heaplab.load.UserPlugins;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Measures one configuration in a fresh JVM. The job and its outcome pass through a private temporary directory. */
public final class Fork {
    /** HotSpot's exit status under {@code -XX:+ExitOnOutOfMemoryError}. */
    private static final int OUT_OF_MEMORY_STATUS = 3;

    /** After SIGHUP, SIGINT, SIGKILL and SIGTERM, which may be on their way to this process too. */
    private static final List<Integer> SIGNALLED_STATUSES = List.of(129, 130, 137, 143);

    private static final Duration SIGNAL_DELAY = Duration.ofSeconds(1);
    /** Shorter than the start of the command that resumes. */
    private static final Duration ORPHAN_CHECK = Duration.ofMillis(250);

    private static final String JOB = "job";
    private static final String OUTCOME = "outcome";
    private static final String OUTPUT = "output";

    private record Job(
            Configuration planned, Schedule schedule, Map<String, CompiledPrograms.Classes> programs, long parentPid)
            implements Serializable {}

    private Fork() {}

    /** Passes whatever the JVM printed to {@code output}, unless it crashed: then that is the outcome's detail. */
    public static Outcome run(Plan plan, Schedule schedule, Duration timeout, Consumer<String> output) {
        try {
            Path directory = Files.createTempDirectory("heaplab-");
            try {
                write(
                        directory.resolve(JOB),
                        new Job(
                                plan.configuration(),
                                schedule,
                                CompiledPrograms.all(),
                                ProcessHandle.current().pid()));
                return await(start(plan, directory), directory, timeout, output);
            } finally {
                delete(directory);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The flags that set this plan's JVM apart from a plain one. */
    public static List<String> jvmFlags(Plan plan) {
        List<String> ours = flags("heaplab-jvm.flags");
        return plan.peer()
                .map(peer -> peer.jvmFlags(plan.configuration(), ours))
                .orElse(ours);
    }

    /** The fork's side. */
    public static void main(String[] arguments) throws IOException {
        Path directory = Path.of(arguments[0]);
        UserPlugins.inherit();
        Job job = read(directory.resolve(JOB), Job.class);
        CompiledPrograms.inherit(job.programs());
        Thread.ofPlatform().daemon().name("orphan watch").start(() -> haltAfter(job.parentPid(), directory));
        write(directory.resolve(OUTCOME), Measurement.run(job.planned(), job.schedule()));
        Runtime.getRuntime().halt(0);
    }

    private static void haltAfter(long parentPid, Path directory) {
        // An orphan gets a new parent at once, whereas a dead parent may seem alive until it is waited for.
        while (ProcessHandle.current()
                .parent()
                .filter(parent -> parent.pid() == parentPid)
                .isPresent()) {
            LockSupport.parkNanos(ORPHAN_CHECK.toNanos());
        }
        delete(directory);
        Runtime.getRuntime().halt(1);
    }

    private static Process start(Plan plan, Path directory) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(flags("every-jvm.flags"));
        jvmFlags(plan).forEach(flag -> command.add(flag.replace(Peer.TEMPORARY_DIRECTORY, directory.toString())));
        command.addAll(UserPlugins.jvmFlags());
        command.add("-Djava.io.tmpdir=" + directory);
        command.add("-XX:ErrorFile=" + directory.resolve("crash"));
        command.addAll(
                List.of("-cp", System.getProperty("java.class.path"), Fork.class.getName(), directory.toString()));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(directory.resolve(OUTPUT).toFile());
        plan.peer().ifPresent(peer -> builder.environment().putAll(peer.environment()));
        return builder.start();
    }

    private static Outcome await(Process process, Path directory, Duration timeout, Consumer<String> output)
            throws IOException {
        Thread onSignal = new Thread(() -> {
            kill(process);
            delete(directory);
        });
        Runtime.getRuntime().addShutdownHook(onSignal);
        boolean ended;
        try {
            ended = process.waitFor(timeout);
            if (ended && SIGNALLED_STATUSES.contains(process.exitValue())) {
                Thread.sleep(SIGNAL_DELAY);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            ended = false;
        }
        kill(process);
        withdraw(onSignal);
        String printed = new String(Files.readAllBytes(directory.resolve(OUTPUT)), UTF_8);
        if (!ended) {
            return Outcome.of(Status.TIMEOUT, "Stopped after " + timeout.toMillis() / 1e3 + " s; see --timeout.", "");
        }
        if (process.exitValue() == OUT_OF_MEMORY_STATUS) {
            output.accept(printed.replaceFirst("Terminating due to .*\n", ""));
            return Outcome.of(Status.OOM, "Out of memory: Java heap space", printed);
        }
        if (process.exitValue() != 0 || !Files.exists(directory.resolve(OUTCOME))) {
            List<String> firstLines = printed.lines()
                    .map(line -> line.replaceFirst("^#", "").strip())
                    .filter(line -> !line.isEmpty())
                    .limit(2)
                    .toList();
            String message = "The JVM ended with status " + process.exitValue() + ". " + String.join(" ", firstLines);
            return Outcome.of(Status.FAILED, message.strip(), printed);
        }
        output.accept(printed);
        return read(directory.resolve(OUTCOME), Outcome.class);
    }

    private static void kill(Process process) {
        process.destroyForcibly().onExit().join();
    }

    /** A fork that the user's signal ended has no outcome: this thread then waits for the JVM's end. */
    private static void withdraw(Thread shutdownHook) {
        try {
            Runtime.getRuntime().removeShutdownHook(shutdownHook);
        } catch (IllegalStateException _) {
            while (true) {
                LockSupport.park();
            }
        }
    }

    /** Reads a file that the launcher passes to {@code java} as an argument file. */
    private static List<String> flags(String resource) {
        try (InputStream in = Objects.requireNonNull(Fork.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("-"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(Path file, Serializable value) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(file))) {
            out.writeObject(value);
        }
    }

    private static <T> T read(Path file, Class<T> type) throws IOException {
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
            return type.cast(in.readObject());
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }

    private static void delete(Path directory) {
        try (Stream<Path> files = Files.walk(directory)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
