package dev.heaplab.cli.diagram;

import static dev.heaplab.cli.text.HtmlPage.resource;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.heaplab.cli.text.HtmlPage;
import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a diagram goes: a new or empty file, or an earlier diagram. */
final class DiagramFile {
    private static final String OWN = "dev/heaplab/cli/diagram/";

    /** Starts every release's pages, so that they can be told from other files. */
    private static final String START = "<!DOCTYPE html><!-- heaplab memory diagram -->\n";

    private final Path path;

    /** Refuses at once, so that a program does not run for nothing. */
    DiagramFile(Path path) throws IOException {
        this.path = path;
        target();
    }

    void write(Diagram diagram) throws IOException {
        String scripts = resource(OWN + "arrows.js") + "\n" + resource(OWN + "page.js");
        HtmlPage.write(
                START
                        + resource(OWN + "page.html")
                                .formatted(resource(OWN + "page.css"), HtmlPage.data(diagram), scripts),
                target());
    }

    @Override
    public String toString() {
        return path.toString();
    }

    private Path target() throws IOException {
        if (Files.exists(path) && !(Files.isRegularFile(path) && isEmptyOrDiagram())) {
            throw refusal("it exists, and is no memory diagram");
        }
        Path target = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
        Path folder = target.resolveSibling(".");
        if (!Files.isDirectory(folder)) {
            throw refusal("no such folder");
        }
        if (!Files.isWritable(folder)) {
            throw refusal("its folder is read-only");
        }
        return target;
    }

    private boolean isEmptyOrDiagram() throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            String start = new String(in.readNBytes(START.length()), UTF_8);
            return start.isEmpty() || start.strip().equals(START.strip());
        }
    }

    private ConfigurationException refusal(String cause) {
        return new ConfigurationException("Cannot write %s: %s. Give --diagram another path.".formatted(path, cause));
    }
}
