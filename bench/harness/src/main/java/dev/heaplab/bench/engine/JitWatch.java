package dev.heaplab.bench.engine;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** How much this JVM's compilers have worked since the watch was made. */
final class JitWatch {
    private static final double IDLE_SHARE = 0.1;

    private final long startNanos = System.nanoTime();
    private final long startMillis = compilationMillis();

    long elapsedNanos() {
        return System.nanoTime() - startNanos;
    }

    /** The time of the compilations that have ended, as a share of the time that has passed. */
    double share() {
        return (compilationMillis() - startMillis) * 1e6 / elapsedNanos();
    }

    /** One large method can take seconds, and counts only when it is done; so no compiler may be running now either. */
    boolean wasIdle() {
        return share() < IDLE_SHARE
                && Stream.of(Objects.requireNonNull(new File("/proc/self/task").listFiles()))
                        .noneMatch(JitWatch::isRunningCompiler);
    }

    private static boolean isRunningCompiler(File thread) {
        try {
            return Files.readString(Path.of(thread.getPath(), "stat")).contains("(C2 CompilerThre) R");
        } catch (IOException _) {
            // The thread has ended.
            return false;
        }
    }

    private static long compilationMillis() {
        return ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
    }
}
