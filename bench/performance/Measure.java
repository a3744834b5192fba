import dev.heaplab.cli.results.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** Rewrites the measured parts of the performance page. Each is between two comments, of which the first names it. */
final class Measure {
    private static final Path PAGE = Path.of("docs/performance.md");
    private static final Pattern PART = Pattern.compile("(?s)<!-- measured: (\\S+) -->\n(.*?)<!-- end -->");

    private Measure() {}

    static void main(String[] arguments) throws IOException {
        List<String> names = new ArrayList<>(List.of(arguments));
        boolean again = names.remove("--again");
        Map<String, Consumer<Section>> sections = sections();
        if (!sections.keySet().containsAll(names)) {
            System.err.println("Usage: bench/measure [--again] [SECTION...]\nSections: "
                    + String.join(" ", sections.keySet()));
            System.exit(2);
        }
        Path results = Path.of("heaplab-results", "performance", Hashes.id());
        List<String> failed = new ArrayList<>();
        for (String name : names.isEmpty() ? sections.keySet() : names) {
            long start = System.nanoTime();
            if (again) {
                FileUtils.deleteDirectory(results.resolve(name).toFile());
            }
            Section section = new Section(Files.createDirectories(results.resolve(name)));
            try {
                sections.get(name).accept(section);
                replace(name, section.markdown());
            } catch (RuntimeException e) {
                e.printStackTrace();
                failed.add(name);
            }
            System.err.printf("measure: %s took %.0f s%n", name, (System.nanoTime() - start) / 1e9);
        }
        if (!failed.isEmpty()) {
            System.err.println("measure: these failed, and keep their old text: " + String.join(" ", failed));
            System.exit(1);
        }
    }

    private static Map<String, Consumer<Section>> sections() {
        Map<String, Consumer<Section>> sections = new LinkedHashMap<>();
        sections.put("machine", CommandSections::machine);
        sections.put("hotspot", CollectorSections::againstHotSpot);
        sections.put("escape", CommandSections::escapeAnalysis);
        sections.put("full-gc", CollectorSections::fullCollection);
        sections.put("pauses", CollectorSections::longestPause);
        sections.put("layouts", CollectorSections::layouts);
        sections.put("collectors-api", section -> CollectorSections.matrix(section, "api"));
        sections.put("collectors-java", section -> CollectorSections.matrix(section, "java"));
        sections.put("malloc", AllocatorSections::againstPeers);
        sections.put("allocators", AllocatorSections::matrix);
        sections.put("paths", AllocatorSections::paths);
        sections.put("footprint", AllocatorSections::footprint);
        sections.put("memory", CommandSections::reachingMemory);
        sections.put("commands", CommandSections::wallTimes);
        return sections;
    }

    private static void replace(String name, String markdown) throws IOException {
        String page = Files.readString(PAGE);
        MatchResult part = PART.matcher(page)
                .results()
                .filter(found -> found.group(1).equals(name))
                .findFirst()
                .orElseThrow(() -> new IOException(PAGE + " has no place for " + name));
        Files.writeString(PAGE, page.substring(0, part.start(2)) + markdown + page.substring(part.end(2)));
    }
}
