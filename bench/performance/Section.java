import dev.heaplab.cli.results.Baseline;
import java.util.stream.IntStream;
import dev.heaplab.cli.results.Comparison;
import dev.heaplab.cli.store.Stored;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;

/** Runs one section's commands and gathers its text. A command whose results are in the folder is not run again. */
final class Section {
    /** The status of a comparison in which some row failed. That row's cells then say so. */
    private static final int SUBJECT_FAILED = 1;

    private static final int LINE_WIDTH = 115;

    /** Of a command that succeeded. */
    record Run(double millis, String output) {}

    private final Path folder;
    private final List<String> shown = new ArrayList<>();
    private final List<String> paragraphs = new ArrayList<>();

    Section(Path folder) {
        this.folder = folder;
    }

    Path folder() {
        return folder;
    }

    /** Gives each configuration one fork, and shows the command above the section's text. */
    Comparison compare(String options) {
        String command = "./heaplab compare " + options + " --forks 1";
        Path out = file(command, "");
        show(command);
        run(command + " --out " + out, SUBJECT_FAILED, "");
        try {
            Stored stored = Stored.read(out);
            Comparison comparison = new Comparison(stored.experiment(), stored.rows(), new Baseline(""));
            if (!comparison.disagreements().isEmpty()) {
                throw new IllegalStateException(String.join("\n", comparison.disagreements()));
            }
            return comparison;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The command's words are separated by spaces. {@code $DIR} is the section's folder, and {@code java} this JDK's. */
    Run run(String command) {
        return run(command, 0, "");
    }

    List<Run> repeat(String command, int times) {
        return IntStream.range(0, times).mapToObj(number -> run(command, 0, "." + number)).toList();
    }

    private Run run(String command, int worstStatus, String suffix) {
        Path output = file(command, suffix + ".out");
        Path millis = file(command, suffix + ".ms");
        try {
            if (!Files.exists(millis)) {
                Files.writeString(millis, Double.toString(time(command, worstStatus, output)));
            }
            return new Run(Double.parseDouble(Files.readString(millis)), Files.readString(output));
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(command, e);
        }
    }

    void show(String command) {
        StringBuilder text = new StringBuilder();
        for (String option : command.split("(?= --)")) {
            boolean fits = text.isEmpty() || text.length() - text.lastIndexOf("\n") + option.length() <= LINE_WIDTH;
            text.append(fits ? "" : " \\\n ").append(option);
        }
        shown.add(text.toString());
    }

    void add(Object paragraph) {
        paragraphs.add(paragraph.toString());
    }

    String markdown() {
        String commands = shown.isEmpty() ? "" : "```sh\n" + String.join("\n", shown) + "\n```\n\n";
        return "\n" + commands + String.join("\n\n", paragraphs) + "\n\n";
    }

    private double time(String command, int worstStatus, Path output) throws IOException, InterruptedException {
        System.err.println("measure: " + command);
        String[] words = command.replace("$DIR", folder.toString()).split(" +");
        if (words[0].equals("java") || words[0].equals("javac")) {
            words[0] = Path.of(System.getProperty("java.home"), "bin", words[0]).toString();
        }
        long start = System.nanoTime();
        int status = new ProcessBuilder(words)
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        if (status > worstStatus) {
            throw new IOException("it ended with status " + status + "; see " + output);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private Path file(String command, String ending) {
        return folder.resolve(DigestUtils.sha256Hex(command).substring(0, 8) + ending);
    }
}
