import com.fasterxml.jackson.jr.ob.JSON;
import dev.heaplab.bench.Figure.Unit;
import dev.heaplab.cli.results.Columns;
import dev.heaplab.cli.results.Experiment;
import dev.heaplab.cli.results.Row;
import dev.heaplab.cli.store.ResultsFolder;
import dev.heaplab.cli.store.Stored;
import dev.heaplab.cli.text.Quantities;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The sections that run a command as a user would, and take its wall time or read what it prints. */
final class CommandSections {
    private static final String HELLO = "examples/guest/Hello.java";

    private static final int ESCAPE_RUNS = 7;

    private CommandSections() {}

    static void machine(Section section) {
        try {
            Map<String, Object> run = JSON.std.mapFrom(
                    section.run("./heaplab run threadtest --timing-only --json").output());
            section.add("%s cores of %s with %s; %s, transparent huge pages `%s`;\nJava %s from %s."
                    .formatted(
                            run.get("cores"),
                            run.get("cpu"),
                            Quantities.format(run.get("memoryBytes"), Unit.BYTES),
                            run.get("os"),
                            run.get("hugePages"),
                            run.get("javaVersion"),
                            run.get("javaVendor")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void escapeAnalysis(Section section) {
        section.run("./heaplab java " + HELLO);
        Table table = new Table("command");
        for (String java : List.of(
                "./heaplab java -XX:+DoEscapeAnalysis -XX:+PrintGC",
                "./heaplab java -XX:-DoEscapeAnalysis -XX:+PrintGC",
                "java -Xmx256m -XX:+DoEscapeAnalysis -Xlog:gc",
                "java -Xmx256m -XX:-DoEscapeAnalysis -Xlog:gc")) {
            String command = java + " examples/guest/Escape.java";
            List<Section.Run> runs = section.repeat(command, ESCAPE_RUNS);
            List<Integer> millis = runs.stream()
                    .map(run -> Integer.valueOf(matches("\\d+(?= ms)", run.output()).getLast().group()))
                    .sorted()
                    .toList();
            String row = "`" + command + "`";
            table.put(row, "the time that it prints, median of " + ESCAPE_RUNS, millis.get(ESCAPE_RUNS / 2) + " ms");
            table.put(row, "range", millis.getFirst() + " to " + millis.getLast());
            table.put(row, "collections", Integer.toString(matches("Pause ", runs.getFirst().output()).size()));
        }
        section.add(table);
    }

    static void reachingMemory(Section section) {
        String command = "./heaplab jmh -f 1 -wi 2 -w 400ms -i 2 -r 300ms";
        section.show(command);
        Table table = new Table("benchmark");
        for (MatchResult line : matches(
                "(?m)^\\w+\\.(\\w+) +avgt +\\d+ +([\\d.]+)",
                section.run(command).output())) {
            table.put("`" + line.group(1) + "`", "ns a node", Samples.number(Double.parseDouble(line.group(2))));
        }
        section.add(table);
    }

    static void wallTimes(Section section) {
        // The first of these has the launcher make its cache.
        section.run("./heaplab java " + HELLO + " first");
        section.run("javac -d $DIR " + HELLO);
        Table table = new Table("command");
        try {
            writeTrace(section.folder().resolve("100k-ops.rep"), 100_000);
            writeTrace(section.folder().resolve("10m-ops.rep"), 10_000_000);
            time(section, table, """
                    --version
                    list
                    layout java.lang.Integer
                    layout java.lang.Thread
                    java -cp $DIR Hello
                    java examples/guest/Hello.java
                    java --diagram $DIR/cars.html examples/guest/Cars.java
                    run binary-trees --set depth=10
                    run binary-trees --set depth=21
                    run commonmark --set documents=15 --set edits=7
                    run commonmark --set edits=7000
                    run splay --set nodes=800 --heap-dump $DIR
                    run splay --set nodes=800000 --heap-dump $DIR
                    run $DIR/100k-ops.rep
                    run $DIR/10m-ops.rep
                    check examples/QuickFit.java
                    check sharded
                    check examples/Cheney.java
                    check parnew
                    compare threadtest --allocator sharded --threads 1 --forks 1 --out $DIR/one
                    compare gcbench --collector parnew --forks 1 --out $DIR/two
                    report $DIR/two
                    """);
            repeatRows(section.folder().resolve("two"), section.folder().resolve("2000-rows"), 2000);
            time(section, table, "report $DIR/2000-rows");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        section.add(table);
    }

    private static void time(Section section, Table table, String commands) {
        commands.lines()
                .map(arguments -> "./heaplab " + arguments)
                .forEach(command -> table.put(
                        "`" + command + "`",
                        "wall time",
                        Quantities.format(section.run(command).millis(), Unit.MILLIS)));
    }

    /** Blocks of random sizes, a hundredth of which are live at once. */
    private static void writeTrace(Path file, int ops) throws IOException {
        Random random = new Random(1);
        int blocks = ops / 2;
        int live = blocks / 100;
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
            out.print("0\n" + blocks + "\n" + ops + "\n1\n");
            for (int block = 0; block < blocks + live; block++) {
                out.print(block < blocks ? "a " + block + " " + random.nextInt(1, 512) + "\n" : "");
                out.print(block >= live ? "f " + (block - live) + "\n" : "");
            }
        }
    }

    /** Makes a large experiment of a small one with a single fork. */
    private static void repeatRows(Path from, Path to, int forks) throws IOException {
        Stored stored = Stored.read(from);
        Experiment one = stored.experiment();
        Experiment many = new Experiment(
                one.formatVersion(),
                one.id(),
                one.command(),
                forks,
                one.shard(),
                one.shards(),
                one.baseline(),
                one.absent(),
                one.columns(),
                one.figures(),
                one.entries());
        try (ResultsFolder folder = ResultsFolder.open(to, many)) {
            for (int row = folder.rows().size(); row < forks * stored.rows().size(); row++) {
                Map<String, String> cells = new HashMap<>(
                        stored.rows().get(row % stored.rows().size()).cells());
                cells.put(Columns.FORK, Integer.toString(1 + row / stored.rows().size()));
                cells.put(Columns.ROW_ID, "copy-" + row);
                folder.append(new Row(cells));
            }
        }
    }

    private static List<MatchResult> matches(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().toList();
    }
}
