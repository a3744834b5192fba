package dev.heaplab.micro;

import dev.heaplab.plugin.ConfigurationException;
import java.util.List;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs this package's benchmarks. JMH's forks inherit this JVM's flags. */
public final class Microbenchmarks {
    private Microbenchmarks() {}

    /** Takes JMH's own command line, and returns whether all benchmarks ran. */
    public static boolean run(List<String> arguments) {
        try {
            new Runner(new OptionsBuilder()
                            .parent(new CommandLineOptions(arguments.toArray(String[]::new)))
                            .exclude("^(?!" + Microbenchmarks.class.getPackageName() + ")")
                            .shouldFailOnError(true)
                            .build())
                    .run();
            return true;
        } catch (CommandLineOptionException e) {
            throw new ConfigurationException("JMH: " + e.getMessage(), e);
        } catch (NoBenchmarksException e) {
            throw new ConfigurationException("No benchmark has such a name. Name none to run them all.", e);
        } catch (RunnerException e) {
            System.err.println("JMH: " + e.getMessage());
            return false;
        }
    }
}
