package dev.heaplab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocsTest extends PluginFiles {
    private static final Path README = ROOT.resolve("README.md");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(README, EXAMPLES.resolve("README.md"), ROOT.resolve("CHANGELOG.md")), docs)
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToFilesAndHeadings(Path page) throws IOException {
        for (String link : matches("]\\((?!https?:)([^) ]+)\\)", page)) {
            String[] parts = link.split("#", 2);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            assertThat(target).exists();
            if (parts.length == 2) {
                assertThat(matches("(?m)^#+ (.*)", target).stream().map(DocsTest::anchor))
                        .as(link)
                        .contains(parts[1]);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void pathsIntoTheProjectExist(Path page) throws IOException {
        String folders = "allocator-core|heap-models|gc-plugins|bench|distribution|docs|examples";
        assertThat(matches("(?<![\\w/.-])((?:" + folders + ")/[\\w/.-]*\\w)", page))
                .filteredOn(path -> !path.contains("/target"))
                .allSatisfy(path -> assertThat(ROOT.resolve(path)).exists());
    }

    @Test
    void theReadmeLeadsToEveryPage() throws IOException {
        assertThat(pages())
                .filteredOn(page -> page.startsWith(ROOT.resolve("docs")))
                .allSatisfy(page -> assertThat(README).content().contains("](docs/" + page.getFileName()));
    }

    @Test
    void theReadmesPluginKeepsItsContract() throws IOException {
        Path file = write(
                matches("heaplab check (\\S+)", README).getFirst(),
                matches(JAVA_BLOCK, README).getFirst());
        Invocation check = Invocation.of("check --timeout 2m", file);
        assertThat(check.out()).as(check.err()).contains("  passed ", " 0 failed");
    }

    private static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
    }
}
