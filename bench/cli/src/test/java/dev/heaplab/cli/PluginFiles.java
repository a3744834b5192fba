package dev.heaplab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.load.UserPlugins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that load plugins from files. */
abstract class PluginFiles {
    static final Path ROOT = Path.of("../..");
    static final Path EXAMPLES = ROOT.resolve("examples");
    static final String JAVA_BLOCK = "(?s)```java\n(.*?)```";

    @TempDir
    Path folder;

    @AfterEach
    void forgetPlugins() {
        UserPlugins.forgetAll();
    }

    Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** A copy of an example, in which one piece of text is replaced. */
    Path edited(String example, String from, String to) throws IOException {
        String text = Files.readString(EXAMPLES.resolve(example));
        assertThat(text).contains(from);
        return write(example, text.replace(from, to));
    }

    /** The first group of each match. */
    static List<String> matches(String regex, Path page) throws IOException {
        return Pattern.compile(regex)
                .matcher(Files.readString(page))
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
