package dev.heaplab.guest.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Builds the suite's class files. */
final class Programs {
    private static final Path SOURCES = Path.of("src/test/resources/suite");
    private static final Set<String> NOT_PROGRAMS = Set.of("support", "evolved");
    private static final Set<String> FOR_JAVA_8 = Set.of("java8", "evolved");

    private Programs() {}

    /** Compiles the written programs, and one generated program for each of {@code count} seeds from {@code seed} on. */
    static List<Program> build(Path classes, long seed, int count) throws IOException {
        List<Program> all = new ArrayList<>();
        try (Stream<Path> files = Files.walk(SOURCES)) {
            files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .map(Program::new)
                    .forEach(all::add);
        }
        Path generated = Files.createDirectories(classes.resolve("generated"));
        for (long next = seed; next < seed + count; next++) {
            all.add(new Program(Files.writeString(
                    generated.resolve("Seed" + Long.toUnsignedString(next) + ".java"), Generator.program(next))));
        }
        for (Map.Entry<String, String> large : new TreeMap<>(Large.programs()).entrySet()) {
            all.add(new Program(Files.writeString(generated.resolve(large.getKey() + ".java"), large.getValue())));
        }
        Files.write(classes.resolve("Assembled.class"), Assembled.classFile());
        Files.write(classes.resolve("Tangled.class"), Tangled.classFile(seed, 4 * count));
        compile(classes, 25, all.stream().filter(each -> !FOR_JAVA_8.contains(each.topic())));
        compile(classes, 8, all.stream().filter(each -> FOR_JAVA_8.contains(each.topic())));
        Files.delete(classes.resolve("Absent.class"));
        return all.stream().filter(each -> !NOT_PROGRAMS.contains(each.topic())).toList();
    }

    private static void compile(Path classes, int release, Stream<Program> programs) {
        Stream<String> options = Stream.of(
                "-g",
                "-proc:none",
                "-nowarn",
                "--release",
                Integer.toString(release),
                "-cp",
                classes.toString(),
                "-d",
                classes.toString());
        String[] arguments = Stream.concat(
                        options, programs.map(each -> each.source().toString()))
                .toArray(String[]::new);
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
        assertThat(status).as("%s", messages.toString(StandardCharsets.UTF_8)).isZero();
    }
}
