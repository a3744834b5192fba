package dev.heaplab.cli;

import dev.heaplab.cli.check.Job;
import dev.heaplab.cli.check.Report;
import dev.heaplab.cli.check.Round;
import dev.heaplab.cli.check.Target;
import dev.heaplab.load.UserPlugins;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Names;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Plugins;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Runs a plugin's contract in a child JVM, and lists each property as passed, failed or skipped.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "  heaplab check examples/QuickFit.java",
            "  heaplab check immix --thorough 10m",
            "  heaplab check tlsf --seed 7 --property anySequenceAgreesWithTheShadow"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "PLUGIN", description = "A name, a .java file with one plugin, or a jar or folder.")
    String subject;

    @Mixin
    PluginOptions files = new PluginOptions();

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "A parameter of the plugin; see list.")
    Map<String, String> assignments = new TreeMap<>();

    @Option(names = "--seed", paramLabel = "N", description = "Decides every random choice. Default: 1.")
    long seed = 1;

    @Option(names = "--property", paramLabel = "NAME", description = "Run one property alone.")
    String property = "";

    @Option(
            names = "--thorough",
            paramLabel = "TIME",
            converter = SharedOptions.Time.class,
            description = "Try seed after seed, until one fails or this time is up. The first always ends.")
    @Nullable
    Duration thorough;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = SharedOptions.Time.class,
            description = "When a property counts as stuck. Default: 20s.")
    @Nullable
    Duration timeout;

    @Override
    public Integer call() throws IOException {
        if (Duration.ZERO.equals(thorough) || Duration.ZERO.equals(timeout)) {
            throw new ConfigurationException("--thorough and --timeout must be more than 0.");
        }
        files.load();
        List<Plugin> plugins = plugins();
        Map<String, String> values = new TreeMap<>(assignments);
        values.replaceAll((_, value) -> PluginOptions.nameOf(Plugin.class, value));
        List<Target> targets =
                plugins.stream().map(plugin -> Target.of(plugin, values)).toList();
        boolean passed = true;
        for (Target target : targets) {
            Job job = new Job(
                    target.plugin().name(),
                    target.plugin().getClass().getName(),
                    values,
                    seed,
                    property,
                    Objects.requireNonNullElse(timeout, Duration.ofSeconds(20)));
            passed &= check(target, job, thorough == null ? null : thorough.dividedBy(targets.size()));
        }
        return passed ? Heaplab.DONE : Heaplab.SUBJECT_FAILED;
    }

    private boolean check(Target target, Job job, @Nullable Duration time) throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        Report report = new Report(out, replay());
        out.printf("%s (%s)%s%n", job.name(), ListCommand.kind(target.plugin()), target.setting());
        out.flush();
        if (time == null) {
            Round round = Round.run(job, Instant.MAX, report::line, err);
            report.conclude(round, "seed " + seed);
            return round.passed();
        }
        Instant deadline = Instant.now().plus(time);
        Round shown = Round.run(job, Instant.MAX, _ -> {}, err);
        while (shown.passed() && Instant.now().isBefore(deadline)) {
            err.println("seed " + shown.seed() + " passed");
            Round next = Round.run(job.withSeed(shown.seed() + 1), deadline, _ -> {}, err);
            if (next.passed() && !next.complete()) {
                break;
            }
            shown = next;
        }
        shown.verdicts().forEach(report::line);
        report.conclude(
                shown,
                shown.passed() && shown.seed() != seed
                        ? "seeds " + seed + " to " + shown.seed()
                        : "seed " + shown.seed());
        return shown.passed();
    }

    /** All those of a jar or a folder, and all of one name, such as the two policies that are called adaptive. */
    private List<Plugin> plugins() {
        if (subject.endsWith(".java")) {
            return List.of(PluginOptions.inFile(Plugin.class, subject));
        }
        List<Plugin> all = Plugins.installed().all(Plugin.class);
        List<Plugin> named = all.stream()
                .filter(plugin -> plugin.name().equalsIgnoreCase(subject))
                .toList();
        if (!named.isEmpty()) {
            return named;
        }
        if (subject.isEmpty() || (subject.matches("[^./]*") && !Files.exists(Path.of(subject)))) {
            throw Names.unknown(
                    "plugin", subject, all.stream().map(Plugin::name).toList());
        }
        List<Plugin> loaded = UserPlugins.load(Path.of(subject));
        if (loaded.isEmpty()) {
            throw PluginOptions.noPlugin(subject);
        }
        return loaded;
    }

    /** The words of this command, less those that choose seeds and properties. */
    private List<String> replay() {
        List<String> words = new ArrayList<>(List.of(System.getProperty("heaplab.command", "heaplab"), "check"));
        words.add(subject);
        files.paths.forEach(path -> words.addAll(List.of("--plugin", path.toString())));
        assignments.forEach((name, value) -> words.addAll(List.of("--set", name + "=" + value)));
        if (timeout != null) {
            words.addAll(List.of("--timeout", timeout.toMillis() / 1e3 + "s"));
        }
        return words;
    }
}
