package dev.heaplab.load;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Source programs that are workloads. A command compiles each once, and its forks inherit the classes. Thread-safe. */
public final class CompiledPrograms {
    /** Lasts as long as the JVM that compiled it. */
    public record Classes(String folder, String mainClass) implements Serializable {}

    private static final Map<String, Classes> BY_SOURCE = new HashMap<>();

    private CompiledPrograms() {}

    public static synchronized JavaProgram of(Path source) {
        Classes classes = BY_SOURCE.computeIfAbsent(source.toString(), _ -> compile(source));
        return new JavaProgram(List.of(Path.of(classes.folder())), classes.mainClass());
    }

    /** What a child JVM needs to {@link #inherit}. */
    public static synchronized Map<String, Classes> all() {
        return Map.copyOf(BY_SOURCE);
    }

    public static synchronized void inherit(Map<String, Classes> compiled) {
        BY_SOURCE.putAll(compiled);
    }

    private static Classes compile(Path source) {
        try {
            JavaProgram program = JavaProgram.ofSource(source, List.of());
            return new Classes(program.classPath().getFirst().toString(), program.mainClass());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
