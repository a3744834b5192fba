package dev.heaplab.guest.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.guest.Guest;
import dev.heaplab.guest.GuestOptions;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Libraries from Maven Central run unmodified, and what a guest cannot do stops it with the cause. */
class LibrariesTest {
    private static final Path SOURCES = Path.of("src/test/resources/libraries");
    private static final List<String> PROGRAMS =
            List.of("Platform", "WithGson", "WithGuava", "WithJackson", "WithJsoup", "WithSnakeYaml");
    private static final String JARS = ".*/(gson|guava|failureaccess|jackson-\\w+|jsoup|snakeyaml)-[^/]*\\.jar";
    private static final List<Path> CLASS_PATH = new ArrayList<>();

    @TempDir
    static Path classes;

    @BeforeAll
    static void compile() {
        CLASS_PATH.addAll(List.of(classes, SOURCES));
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.matches(JARS))
                .forEach(jar -> CLASS_PATH.add(Path.of(jar)));
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", classPath(), "-d", classes.toString()));
        arguments.addAll(List.of("src/test/resources/suite/support/InTurn.java", SOURCES + "/Refused.java"));
        PROGRAMS.forEach(program -> arguments.add(SOURCES + "/" + program + ".java"));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
    }

    @Test
    void librariesPrintWhatTheyPrintOnHotSpot() throws Exception {
        List<String> arguments =
                Stream.concat(Stream.of("<end>\n"), PROGRAMS.stream()).toList();
        Ending expected = HotSpot.run(classes, classPath(), "suite.InTurn", arguments);
        assertThat(expected.status()).as("%s", expected).isZero();
        assertThat(run(new HeapConfig().gcEvery(5000), "suite.InTurn", arguments))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "loader, custom class loaders",
        "library, JNI",
        "native, JNI",
        "socket, sockets",
        "handle, method handles",
        "process, processes"
    })
    void whatIsNotSupportedStopsTheProgramAndIsNamed(String attempt, String feature) {
        Ending ending = run(new HeapConfig(), "Refused", List.of(attempt));
        assertThat(ending.status()).as("%s", ending).isEqualTo(2);
        assertThat(ending.errors())
                .startsWith("heaplab: not supported: " + feature)
                .contains("at Refused.main(");
    }

    private static String classPath() {
        return CLASS_PATH.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    private static Ending run(HeapConfig config, String mainClass, List<String> arguments) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        GuestOptions options = new GuestOptions(CLASS_PATH)
                .property("stdout.encoding", "UTF-8")
                .streams(
                        InputStream.nullInputStream(),
                        new PrintStream(output, true, UTF_8),
                        new PrintStream(errors, true, UTF_8));
        try (Heap heap = config.maxBytes(2 * Session.HEAP_BYTES).create();
                Guest guest = new Guest(heap, config.maxBytes(), options)) {
            return new Ending(guest.run(mainClass, arguments), output.toString(UTF_8), errors.toString(UTF_8));
        }
    }
}
