package dev.heaplab.cli.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The parts of a page that needs no other file. */
public final class HtmlPage {
    private HtmlPage() {}

    /** JSON for a script element. With no {@code <} in it, a name can neither end the element nor open a comment. */
    public static String data(Object value) {
        return Json.line(value).replace("<", "\\u003c");
    }

    public static String resource(String name) {
        try (InputStream in = HtmlPage.class.getClassLoader().getResourceAsStream(name)) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Replaces an earlier page only with a whole one. */
    public static void write(String page, Path file) throws IOException {
        Path part = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        try {
            Files.write(part, page.getBytes(UTF_8));
            Files.move(part, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }
}
