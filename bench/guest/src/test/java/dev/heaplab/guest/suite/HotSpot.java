package dev.heaplab.guest.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The reference: the JDK that runs the tests, in processes of its own. */
final class HotSpot {
    private static final String SEPARATOR = "<end-of-program>";
    private static final List<String> OPTIONS = List.of(
            "-Xmx" + Session.HEAP_BYTES,
            "-XX:MaxDirectMemorySize=" + Session.DIRECT_BYTES,
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8");

    private HotSpot() {}

    static Map<Program, Ending> endings(Path classes, List<Program> programs) throws IOException, InterruptedException {
        Map<Program, Ending> endings = new HashMap<>();
        List<Program> sharing = new ArrayList<>();
        for (Program program : programs) {
            if (program.runsAlone()) {
                endings.put(program, run(classes, program.name(), Program.ARGUMENTS));
            } else {
                sharing.add(program);
            }
        }
        Ending all = run(
                classes,
                "suite.InTurn",
                Stream.concat(Stream.of(SEPARATOR), sharing.stream().map(Program::name))
                        .toList());
        assertThat(all.status())
                .as("a program that shares HotSpot must return from main: %s", all.errors())
                .isZero();
        String[] outputs = all.output().split(SEPARATOR, -1);
        String[] errors = all.errors().split(SEPARATOR, -1);
        for (int index = 0; index < sharing.size(); index++) {
            assertThat(outputs[index])
                    .as("the output of %s", sharing.get(index))
                    .isNotEmpty();
            endings.put(sharing.get(index), new Ending(0, outputs[index], errors[index]));
        }
        return endings;
    }

    private static Ending run(Path classes, String mainClass, List<String> arguments)
            throws IOException, InterruptedException {
        return run(classes, classes.toString(), mainClass, arguments);
    }

    static Ending run(Path classes, String classPath, String mainClass, List<String> arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(OPTIONS);
        command.addAll(List.of("-cp", classPath, mainClass));
        command.addAll(arguments);
        Path output = classes.resolve("output");
        Path errors = classes.resolve("errors");
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectInput(
                        Files.write(classes.resolve("input"), Program.input()).toFile())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile());
        // The JVM would announce these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return new Ending(builder.start().waitFor(), Files.readString(output), Files.readString(errors));
    }
}
