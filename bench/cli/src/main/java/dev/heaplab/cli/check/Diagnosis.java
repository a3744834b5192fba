package dev.heaplab.cli.check;

import dev.heaplab.cli.check.Verdict.Status;
import dev.heaplab.heap.OutOfHeapException;
import dev.heaplab.memory.StrayAddressException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what kind of fault made a property fail, and where in the plugin. */
final class Diagnosis {
    private static final int MAX_FRAMES = 8;
    private static final int MAX_THREADS = 4;

    private Diagnosis() {}

    static Verdict ofFailure(Verdict property, Throwable thrown) {
        Throwable root = Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
                .limit(100)
                .toList()
                .getLast();
        String message = thrown instanceof AssertionError ? Objects.toString(thrown.getMessage()) : thrown.toString();
        for (Throwable note : thrown.getSuppressed()) {
            message += "\n" + note.getMessage();
        }
        boolean inPlugin = Arrays.stream(root.getStackTrace()).anyMatch(Diagnosis::isPlugins);
        String reason;
        if (root instanceof StrayAddressException) {
            reason = "reads or writes outside its memory";
        } else if (inPlugin && !isHeaplabs(root.getStackTrace()[0], "contract.")) {
            reason = "throws " + root.getClass().getSimpleName();
        } else {
            boolean isFull = root instanceof OutOfHeapException;
            return property.with(Status.FAILED, isFull ? "runs out of memory" : "breaks an invariant", message);
        }
        return property.with(Status.FAILED, reason, message + "\n" + root + frames(root.getStackTrace()));
    }

    /** A thread that waits for ever is in a deadlock, unless another is still running: then that one loops. */
    static Verdict ofStall(Verdict property, Duration timeout) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        List<ThreadInfo> involved = Arrays.stream(threads.dumpAllThreads(false, false))
                .filter(thread -> Arrays.stream(thread.getStackTrace())
                        .anyMatch(frame -> isPlugins(frame) || (isHeaplabs(frame, "") && !isHeaplabs(frame, "cli."))))
                .toList();
        List<ThreadInfo> running = involved.stream()
                .filter(thread -> thread.getThreadState() == Thread.State.RUNNABLE)
                .toList();
        boolean loops = threads.findDeadlockedThreads() == null && !running.isEmpty();
        List<ThreadInfo> suspects = loops ? running : involved;
        List<ThreadInfo> inPlugin = suspects.stream()
                .filter(thread -> Arrays.stream(thread.getStackTrace()).anyMatch(Diagnosis::isPlugins))
                .toList();
        String stacks = (inPlugin.isEmpty() ? suspects : inPlugin)
                .stream()
                        .limit(MAX_THREADS)
                        .map(thread -> "\n" + state(thread) + frames(thread.getStackTrace()))
                        .collect(Collectors.joining());
        String account = "No end after %s s. If the plugin is only slow, raise --timeout.%s"
                .formatted(timeout.toMillis() / 1e3, stacks);
        return property.with(Status.FAILED, loops ? "loops for ever" : "deadlocks", account);
    }

    private static String state(ThreadInfo thread) {
        String owner = thread.getLockOwnerName() == null ? "" : ", held by '" + thread.getLockOwnerName() + "'";
        String waits = thread.getLockName() == null ? "waits" : "waits for " + thread.getLockName() + owner;
        return "Thread '%s' %s"
                .formatted(thread.getThreadName(), thread.getThreadState() == Thread.State.RUNNABLE ? "runs" : waits);
    }

    /** From just above the plugin's innermost frame. */
    private static String frames(StackTraceElement[] stack) {
        long above = Arrays.stream(stack).takeWhile(frame -> !isPlugins(frame)).count();
        return Arrays.stream(stack)
                .skip(above == stack.length ? 0 : Math.max(0, above - 2))
                .limit(MAX_FRAMES)
                .map(frame -> "\n    at %s.%s(%s:%d)"
                        .formatted(
                                frame.getClassName(),
                                frame.getMethodName(),
                                frame.getFileName(),
                                frame.getLineNumber()))
                .collect(Collectors.joining());
    }

    /** A user's classes have a loader without a name; a built-in is known by its outermost class. */
    private static boolean isPlugins(StackTraceElement frame) {
        return (frame.getClassLoaderName() == null && frame.getModuleName() == null)
                || frame.getClassName()
                        .startsWith(Contracts.target()
                                .plugin()
                                .getClass()
                                .getNestHost()
                                .getName());
    }

    private static boolean isHeaplabs(StackTraceElement frame, String part) {
        return frame.getClassName().startsWith("dev.heaplab.")
                && frame.getClassName().contains(part);
    }
}
