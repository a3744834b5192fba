package dev.heaplab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.ParseResult;

/** The examples in {@code --help}, and shell completion. */
class HelpTest {
    private static Path completion;

    @BeforeAll
    static void saveCompletion(@TempDir Path folder) throws IOException {
        completion = Files.writeString(
                folder.resolve("completion.sh"), Invocation.of("completion").out());
    }

    static Set<String> commands() {
        return Heaplab.commandLine().getSubcommands().keySet();
    }

    @ParameterizedTest
    @MethodSource("commands")
    @ValueSource(strings = "")
    void helpGivesExamplesThatParseAndNameWhatExists(String command) {
        String help = Invocation.of((command + " --help").strip()).out();
        List<String> examples =
                help.substring(help.indexOf("\nExamples:\n")).lines().skip(2).toList();

        assertThat(examples).isNotEmpty().allMatch(example -> example.contains("heaplab " + command));
        for (String example : examples) {
            String[] words = example.replaceAll(".*heaplab |\\)$", "").split(" ", -1);
            ParseResult parsed = Heaplab.commandLine(words).parseArgs(words).subcommand();
            parsed.matchedArgs().forEach(HelpTest::assertValuesExist);
        }
    }

    private static void assertValuesExist(ArgSpec argument) {
        List<String> names = CompletionCommand.names(argument).toList();
        for (String value : argument.stringValues()) {
            if (value.startsWith("examples/")) {
                assertThat(PluginFiles.ROOT.resolve(value)).exists();
            } else if (!names.isEmpty()) {
                assertThat(names).contains(value.replaceFirst("=.*", "="));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            la                                    | layout
            run --coll                            | --collector
            run --collector sticky                | sticky-immix
            run --allocator mima                  | mimalloc
            run --allocator tlsf bin              | binary-trees
            run --set nursery.ten                 | nursery.tenuring=
            compare gcbench spl                   | splay
            compare --collector serial,hotspot-g  | serial,hotspot-g1
            compare --path tl                     | tlab
            java --access h                       | handle
            layout String --layout w              | wide
            check appe                            | appel
            check glib                            | ''
            """)
    void bashCompletes(String line, String expected) throws IOException {
        String script = """
                source "$1"
                compopt() { :; }
                COMP_LINE="heaplab $2" COMP_WORDS=(heaplab $2)
                COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _complete_heaplab_lists
                echo -n "${COMPREPLY[*]}"
                """;
        Process bash = new ProcessBuilder("bash", "-c", script, "bash", completion.toString(), line)
                .redirectErrorStream(true)
                .start();
        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8)).isEqualTo(expected);
    }
}
