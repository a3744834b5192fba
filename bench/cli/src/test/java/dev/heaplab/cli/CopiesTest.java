package dev.heaplab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Plugins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Moves the libraries' built-ins, with their own helper classes, to a module that sees only what heaplab exports. */
class CopiesTest extends PluginFiles {
    private static final Pattern MODULES = Pattern.compile(
            "allocator-core|heap-models|gc-plugins|jctools-core|jspecify|jqwik-api|apiguardian|opentest4j|platform-commons");

    @Test
    void everyBuiltInCanBeCopiedOutOfHeaplab() throws IOException {
        List<Class<?>> builtIns = Plugins.installed().all(Plugin.class).stream()
                .<Class<?>>map(plugin -> plugin.getClass().getNestHost())
                .filter(type -> !type.getPackageName().matches("dev.heaplab.(blocks|objects|bench|trace|guest).*"))
                .toList();
        for (Class<?> builtIn : builtIns) {
            copy(source(builtIn), builtIn.getPackageName());
        }
        write("module-info.java", "module copies { requires dev.heaplab.gc; requires org.jctools.core.jdk11; }");
        String modules = Stream.of(System.getProperty("java.class.path").split(":"))
                .filter(entry -> MODULES.matcher(entry).find())
                .collect(Collectors.joining(":"));
        try (Stream<Path> files = Files.walk(folder)) {
            String[] arguments = Stream.concat(
                            Stream.of("-proc:none", "-p", modules, "-d", folder + "/out"),
                            files.filter(Files::isRegularFile).map(Path::toString))
                    .toArray(String[]::new);
            assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
                    .isZero();
        }
        assertThat(builtIns).hasSizeGreaterThan(30);
    }

    private static Path source(Class<?> type) {
        return Stream.of("allocator-core", "heap-models", "gc-plugins")
                .map(module ->
                        ROOT.resolve(module + "/src/main/java/" + type.getName().replace('.', '/') + ".java"))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
    }

    private void copy(Path source, String home) throws IOException {
        String name = home + "/" + source.getFileName();
        if (Files.exists(folder.resolve(name))) {
            return;
        }
        Path descriptor = Path.of(source.toString().replaceFirst("dev/heaplab/.*", "module-info.java"));
        boolean exported = Files.readString(descriptor).contains("exports " + home + ";");
        String text = Files.readString(source);
        String header = "package copy." + home + ";" + (exported ? "import " + home + ".*;" : "");
        write(name, text.replace("package " + home + ";", header));
        for (Matcher word = Pattern.compile("\\b[A-Z]\\w+").matcher(text); word.find(); ) {
            Path sibling = source.resolveSibling(word.group() + ".java");
            if (Files.exists(sibling) && !(exported && Files.readString(sibling).contains("\npublic "))) {
                copy(sibling, home);
            }
        }
    }
}
