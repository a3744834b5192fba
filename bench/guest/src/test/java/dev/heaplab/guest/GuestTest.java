package dev.heaplab.guest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.model.Access;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuestTest {
    @TempDir
    static Path classes;

    record Ending(int status, String output) {}

    @BeforeAll
    static void compile() throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-g", "-d", classes.toString()));
        for (String folder : List.of("src/test/resources/programs", "../../examples/guest")) {
            try (Stream<Path> files = Files.list(Path.of(folder))) {
                files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
            }
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
    }

    @Test
    void theLanguageBehavesAsOnHotSpotWhenEveryAllocationMovesEveryObject() throws Exception {
        assertThat(run(small().collector("semispace").gcEvery(1), options(), "Language"))
                .isEqualTo(onHotSpot("Language"));
    }

    @Test
    void theLibraryBehavesAsOnHotSpotThroughHandlesAndWideReferences() throws Exception {
        assertThat(run(small().access(Access.HANDLE).layout("wide").gcEvery(50), options(), "Library"))
                .isEqualTo(onHotSpot("Library"));
    }

    @Test
    void aFullHeapEndsTheProgramWithHotSpotsMessage() {
        Ending ending = run(small(), options(), "FillHeap");
        assertThat(ending.status()).isOne();
        assertThat(ending.output())
                .startsWith("Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space\n")
                .contains("at FillHeap.main(FillHeap.java:11)");
    }

    @Test
    void objectsThatDoNotEscapeNeedNoHeapUnlessTheAnalysisIsOff() {
        HeapConfig uncollected = small().collector("nogc");
        assertThat(run(uncollected, options(), "Escape").output()).startsWith("total 2812500150000000 in ");
        assertThat(run(uncollected, options().escapeAnalysis(false), "Escape").output())
                .contains("java.lang.OutOfMemoryError: Java heap space");
    }

    @Test
    void escapeAnalysisSeesThroughFactoriesNestingAndArraysFromTheFirstCall() {
        assertThat(run(small().collector("nogc"), options(), "Confined").output())
                .isEqualTo("0 bytes\n");
    }

    @Test
    void aFullStackCanBeCaught() {
        assertThat(run(small(), options().stackBytes(128 << 10), "Recursion").output())
                .matches("java.lang.StackOverflowError at depth 1\\d{3}\n");
    }

    @Test
    void onlyInternedStringsInUseFillThePermanentGeneration() {
        assertThat(run(small(), options().maxPermBytes(3 << 20), "Interning").output())
                .endsWith("and kept 0\n");
        assertThat(run(small(), options().maxPermBytes(3 << 20), "Interning", "keep")
                        .output())
                .contains("java.lang.OutOfMemoryError: PermGen space");
    }

    @Test
    void loadingTooManyClassesFillsTheMetaspace() {
        Ending ending = run(small(), options().maxMetaspaceBytes(1 << 20), "Library");
        assertThat(ending.status()).isOne();
        assertThat(ending.output()).contains("Exception in thread \"main\" java.lang.OutOfMemoryError: Metaspace\n");
    }

    @Test
    void aListenerSeesEachLineWithItsCallersAndNamedLocals() {
        List<String> seen = new ArrayList<>();
        LineListener listener = moment -> seen.add(moment.frames().stream()
                .map(frame -> frame.method().getMethodName() + ":"
                        + frame.method().getLineNumber()
                        + frame.locals().stream().map(Moment.Local::name).toList())
                .collect(Collectors.joining(" ")));
        assertThat(run(small().gcEvery(20), options().listener(listener), "Cars")
                        .status())
                .isZero();
        assertThat(seen).startsWith("main:13[args]").contains("run:8[this] main:21[args, first, second]");
    }

    private static HeapConfig small() {
        return new HeapConfig().maxBytes(16 << 20);
    }

    private static GuestOptions options() {
        return new GuestOptions(List.of(classes));
    }

    private static Ending run(HeapConfig config, GuestOptions options, String mainClass, String... arguments) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PrintStream stream = new PrintStream(output, true, StandardCharsets.UTF_8);
        try (Heap heap = config.create();
                Guest guest = new Guest(
                        heap, config.maxBytes(), options.streams(InputStream.nullInputStream(), stream, stream))) {
            return new Ending(guest.run(mainClass, List.of(arguments)), output.toString(StandardCharsets.UTF_8));
        }
    }

    private static Ending onHotSpot(String mainClass) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-cp", classes.toString(), mainClass)
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Ending(process.waitFor(), output);
    }
}
