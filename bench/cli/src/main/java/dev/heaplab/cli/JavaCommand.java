package dev.heaplab.cli;

import dev.heaplab.cli.diagram.Recording;
import dev.heaplab.guest.GuestOptions;
import dev.heaplab.heap.BrokenHeapException;
import dev.heaplab.load.JavaProgram;
import dev.heaplab.objects.JavaRun;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Sizes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.function.ObjLongConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "java",
        description = "Runs a Java program with its objects on the heap, as java would.",
        customSynopsis = "heaplab java [OPTIONS] (-cp PATH CLASS | -jar JAR | FILE.java) [ARGS]",
        sortOptions = false,
        modelTransformer = JavaCommand.ProgramTakesTheRest.class,
        footer = {
            "  heaplab java --collector examples/Cheney.java examples/guest/Hello.java",
            "  heaplab java --diagram cars.html examples/guest/Cars.java",
            "  heaplab java --collector immix -Xmx64m -Xlog:gc -jar app.jar input.txt"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class JavaCommand implements Callable<Integer> {
    private static final Map<String, ObjLongConsumer<GuestOptions>> AREAS = Map.of(
            "x:maxmetaspacesize",
            GuestOptions::maxMetaspaceBytes,
            "x:maxpermsize",
            GuestOptions::maxPermBytes,
            "x:maxdirectmemorysize",
            GuestOptions::maxDirectBytes);

    @Parameters(index = "0", paramLabel = "PROGRAM", description = "A class, a source file, or with -jar a jar.")
    String program;

    @Parameters(index = "1..*", paramLabel = "ARGS", description = "The program's arguments.")
    List<String> arguments = new ArrayList<>();

    @Option(
            names = {"-cp", "-classpath", "--class-path"},
            paramLabel = "PATH",
            description = "The program's folders and jars.")
    @Nullable
    String classPath;

    @Option(names = "-jar", description = "Run a jar's Main-Class.")
    boolean jar;

    @Option(names = "-D", paramLabel = "NAME=VALUE", mapFallbackValue = "", description = "A system property.")
    Map<String, String> properties = new LinkedHashMap<>();

    @Option(
            names = {"-ea", "-enableassertions"},
            description = "Check the program's assertions.")
    boolean assertions;

    @Option(
            names = "--diagram",
            paramLabel = "FILE",
            description = "Write an HTML page that steps through memory, for up to " + Recording.MAX_STEPS + " lines.")
    @Nullable
    Path diagram;

    @Option(
            names = {"--source-path", "-sourcepath"},
            paramLabel = "PATH",
            description = "The folders with the sources that the diagram shows.")
    @Nullable
    String sourcePath;

    @Spec
    CommandSpec spec;

    @Mixin
    SharedOptions options;

    static final class ProgramTakesTheRest implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            command.parser().stopAtPositional(true);
            return command;
        }
    }

    @Override
    public Integer call() throws IOException {
        if (options.timingOnly) {
            throw new ConfigurationException("--timing-only applies to run and compare.");
        }
        Map<Boolean, List<String>> ofAreas =
                options.hotSpot.stream().collect(Collectors.partitioningBy(tail -> AREAS.containsKey(flag(tail))));
        options.hotSpot = ofAreas.getOrDefault(false, List.of());
        Choices choices = options.choices("stdout");
        choices.requireSingle();
        JavaProgram found = find();
        GuestOptions guest = new GuestOptions(found.classPath()).assertions(assertions);
        properties.forEach(guest::property);
        bound(guest, ofAreas.getOrDefault(true, List.of()));
        Optional<Recording> recording = recording(found);
        recording.ifPresent(each -> each.watch(guest));
        try {
            int status = JavaRun.run(choices.request(List.of()), guest, found.mainClass(), arguments);
            recording.ifPresent(each -> each.exited(status));
            return status;
        } catch (CompletionException | BrokenHeapException e) {
            recording.ifPresent(each -> each.failed(e));
            if (options.stackTrace) {
                throw e;
            }
            System.err.println("heaplab: " + e.getMessage() + "\nAdd --stack-trace to see where that came from.");
            return Heaplab.SUBJECT_FAILED;
        }
    }

    private Optional<Recording> recording(JavaProgram found) throws IOException {
        if (diagram == null) {
            if (sourcePath != null) {
                throw new ConfigurationException("--source-path applies to --diagram.");
            }
            return Optional.empty();
        }
        List<Path> folders = new ArrayList<>(sourcePath == null ? List.of() : JavaProgram.parseClassPath(sourcePath));
        folders.add(program.endsWith(".java") ? Path.of(program).resolveSibling(".") : Path.of("."));
        folders.addAll(found.classPath());
        return Optional.of(new Recording(
                diagram, found.mainClass(), folders, spec.commandLine().getErr()));
    }

    private JavaProgram find() throws IOException {
        if (jar && classPath != null) {
            throw new ConfigurationException("With -jar, the jar's manifest gives the class path. Leave out -cp.");
        }
        if (jar) {
            return JavaProgram.ofJar(Path.of(program));
        }
        List<Path> path = JavaProgram.parseClassPath(
                classPath != null ? classPath : System.getenv().getOrDefault("CLASSPATH", "."));
        return program.endsWith(".java")
                ? JavaProgram.ofSource(Path.of(program), classPath == null ? List.of() : path)
                : new JavaProgram(path, program);
    }

    /** Each of {@code tails} is what followed {@code -X}. */
    private static void bound(GuestOptions guest, List<String> tails) {
        if (tails.stream()
                .map(JavaCommand::flag)
                .toList()
                .containsAll(List.of("x:maxmetaspacesize", "x:maxpermsize"))) {
            throw new ConfigurationException(
                    "The method area is a metaspace or a permanent generation. Keep -XX:MaxMetaspaceSize or -XX:MaxPermSize.");
        }
        for (String tail : tails) {
            Objects.requireNonNull(AREAS.get(flag(tail)))
                    .accept(guest, Sizes.parse(tail.substring(tail.indexOf('=') + 1)));
        }
    }

    private static String flag(String tail) {
        return tail.split("=", 2)[0].toLowerCase(Locale.ROOT);
    }
}
