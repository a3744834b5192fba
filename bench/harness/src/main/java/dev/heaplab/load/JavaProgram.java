package dev.heaplab.load;

import dev.heaplab.plugin.ConfigurationException;
import java.io.File;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A Java program as {@code java} would start it. */
public record JavaProgram(List<Path> classPath, String mainClass) {
    /** Splits a class path; an empty entry is the working directory, and {@code folder/*} is that folder's jars. */
    public static List<Path> parseClassPath(String text) throws IOException {
        List<Path> entries = new ArrayList<>();
        for (String entry : text.split(File.pathSeparator, -1)) {
            if (!entry.equals("*") && !entry.endsWith("/*")) {
                entries.add(Path.of(entry.isEmpty() ? "." : entry));
            } else if (Files.isDirectory(Path.of(entry).resolveSibling("."))) {
                try (Stream<Path> files = Files.list(Path.of(entry).resolveSibling("."))) {
                    files.filter(file ->
                                    file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
                            .sorted()
                            .forEach(entries::add);
                }
            }
        }
        return entries;
    }

    /** Whether a file is a jar with a main class, or source with a main method; and so no plugin. */
    public static boolean isIn(Path file) {
        try {
            if (file.toString().endsWith(".java")) {
                return Files.readString(file, StandardCharsets.ISO_8859_1).matches("(?s).*\\bvoid\\s+main\\s*\\(.*");
            }
            return file.toString().endsWith(".jar") && !ofJar(file).mainClass().isEmpty();
        } catch (IOException | ConfigurationException _) {
            return false;
        }
    }

    public static JavaProgram ofJar(Path jar) {
        try (JarFile file = new JarFile(existing(jar).toFile())) {
            Manifest manifest = file.getManifest();
            String main = manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.MAIN_CLASS);
            if (main == null) {
                throw new ConfigurationException(jar + " has no Main-Class in its manifest.");
            }
            return new JavaProgram(List.of(jar), main.strip());
        } catch (IOException e) {
            throw new ConfigurationException("Cannot read " + jar + " as a jar: " + e.getMessage(), e);
        }
    }

    /**
     * Compiles a source file into a folder that lasts as long as this process. Its main class is the one named like it,
     * or else its only one.
     */
    public static JavaProgram ofSource(Path source, List<Path> libraries) throws IOException {
        Path out = Files.createTempDirectory("heaplab-java");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(out.toFile())));
        Javac.compile(List.of(existing(source)), libraries, out);
        List<String> mains = new ArrayList<>();
        try (Stream<Path> files = Files.walk(out)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                ClassModel type = ClassFile.of().parse(file);
                if (type.methods().stream()
                        .anyMatch(method -> method.methodName().equalsString("main"))) {
                    mains.add(type.thisClass().asInternalName().replace('/', '.'));
                }
            }
        }
        String named = "." + String.valueOf(source.getFileName()).replaceFirst("\\.java$", "");
        String main = mains.stream()
                .filter(name -> mains.size() == 1 || ("." + name).endsWith(named))
                .findFirst()
                .orElseThrow(() -> new ConfigurationException(
                        mains.isEmpty()
                                ? source + " has no main method."
                                : source + " has several main methods. Name the file after the class to run."));
        return new JavaProgram(Stream.concat(Stream.of(out), libraries.stream()).toList(), main);
    }

    private static Path existing(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new ConfigurationException(file + ": no such file.");
        }
        return file;
    }
}
