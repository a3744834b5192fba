package dev.heaplab.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.heaplab.cli.check.Verdict.Status;
import dev.heaplab.load.UserPlugins;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Plugins;
import dev.heaplab.verdict.Shrinks;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * The JVM in which a plugin is checked. It reads a {@link Job}, prints a {@link Verdict} whenever a property's state
 * changes, and ends early if its input closes or a property is stuck.
 */
public final class Child implements TestExecutionListener {
    /** Held here, because a logger that is collected forgets its level. */
    private static final Logger JQWIK = Logger.getLogger("net.jqwik");

    private final Job job;
    private final PrintStream parent;
    private CompletableFuture<?> watchdog = new CompletableFuture<>();

    private Child(Job job, PrintStream parent) {
        this.job = job;
        this.parent = parent;
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        Job job = Wire.decode(Objects.requireNonNull(input.readLine()), Job.class);
        Thread.ofPlatform().daemon().name("orphan watch").start(() -> {
            input.lines().forEach(_ -> {});
            Runtime.getRuntime().halt(1);
        });
        System.setProperty("heaplab.seed", Long.toString(job.seed()));
        System.setProperty("heaplab.brief", "true");
        // The contracts wait for longer than the watchdog here, which tells a loop from a deadlock.
        System.setProperty("heaplab.patience", Long.toString(job.timeout().toSeconds() + 60));
        JQWIK.setLevel(Level.SEVERE);
        UserPlugins.inherit();
        Plugin plugin = Plugins.installed().all(Plugin.class).stream()
                .filter(each -> each.name().equals(job.name())
                        && each.getClass().getName().equals(job.type()))
                .findFirst()
                .orElseThrow();
        Contracts.target = Target.of(plugin, job.values());
        new Child(job, System.out).run(Contracts.target().contracts());
        Runtime.getRuntime().halt(0);
    }

    /** Each property is launched by itself, as in a replay, and those that shrink come first. */
    private void run(List<Class<?>> contracts) {
        Launcher launcher = LauncherFactory.create();
        TestPlan plan = launcher.discover(request()
                .selectors(
                        contracts.stream().map(DiscoverySelectors::selectClass).toList())
                .build());
        List<TestIdentifier> properties = plan.getRoots().stream()
                .flatMap(root -> plan.getDescendants(root).stream())
                .filter(TestIdentifier::isTest)
                .sorted(Comparator.comparing(
                                (TestIdentifier test) -> !waiting(test).shrinks())
                        .thenComparing(test -> waiting(test).property()))
                .toList();
        properties.forEach(test -> send(waiting(test)));
        for (TestIdentifier test : properties) {
            if (job.includes(waiting(test))) {
                launcher.execute(
                        request()
                                .selectors(DiscoverySelectors.selectUniqueId(test.getUniqueIdObject()))
                                .build(),
                        this);
            }
        }
    }

    private static LauncherDiscoveryRequestBuilder request() {
        return LauncherDiscoveryRequestBuilder.request()
                .configurationParameter("jqwik.database", "")
                .configurationParameter("jqwik.reporting.usejunitplatform", "true");
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (test.isTest()) {
            send(waiting(test).with(Status.RUNNING, "", ""));
            watchdog = CompletableFuture.runAsync(
                    () -> stop(Diagnosis.ofStall(waiting(test), job.timeout())),
                    CompletableFuture.delayedExecutor(
                            job.timeout().toNanos(), TimeUnit.NANOSECONDS, task -> new Thread(task).start()));
        }
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        if (test.isTest()) {
            send(waiting(test).with(Status.SKIPPED, reason, ""));
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        watchdog.cancel(false);
        Throwable thrown = result.getThrowable().orElse(null);
        if (!test.isTest()) {
            if (thrown != null) {
                thrown.printStackTrace(System.err);
                Runtime.getRuntime().halt(1);
            }
        } else if (thrown == null) {
            send(waiting(test).with(Status.PASSED, "", ""));
        } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
            send(waiting(test).with(Status.SKIPPED, Objects.toString(thrown.getMessage(), "does not apply"), ""));
        } else {
            send(Diagnosis.ofFailure(waiting(test), thrown));
        }
    }

    private void stop(Verdict last) {
        send(last);
        Runtime.getRuntime().halt(0);
    }

    private void send(Verdict verdict) {
        parent.println(Wire.encode(verdict));
        parent.flush();
    }

    private static Verdict waiting(TestIdentifier test) {
        Method method = ((MethodSource) test.getSource().orElseThrow()).getJavaMethod();
        boolean shrinks = method.isAnnotationPresent(Shrinks.class);
        return new Verdict(method.getName(), shrinks, Status.WAITING, "", "");
    }
}
