package dev.heaplab.cli;

import dev.heaplab.micro.Microbenchmarks;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

@Command(
        name = "jmh",
        description = "Runs the JMH benchmark of the ways to reach memory. Takes JMH's options, such as -f 1.",
        footer = {"  heaplab jmh -f 1", "  heaplab jmh -f 1 -wi 1 -i 1 -w 200ms -r 200ms"})
final class JmhCommand implements Callable<Integer> {
    @Unmatched
    List<String> arguments = new ArrayList<>();

    @Override
    public Integer call() {
        return Microbenchmarks.run(arguments) ? Heaplab.DONE : Heaplab.SUBJECT_FAILED;
    }
}
