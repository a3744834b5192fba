package dev.heaplab.cli.results;

import static org.apache.commons.codec.digest.DigestUtils.sha256Hex;

import dev.heaplab.bench.engine.Cell;
import dev.heaplab.load.UserPlugins;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** SHA-256 hashes of what is measured. */
public final class Hashes {
    private static final int ID_DIGITS = 16;
    private static @Nullable String build;

    private Hashes() {}

    /** Of the user's plugins, and of the workloads that are files, by name. */
    public static Map<String, String> ofPlugins(List<Cell> cells) throws IOException {
        Map<String, String> hashes = new TreeMap<>();
        UserPlugins.origins().forEach((name, origin) -> hashes.put(name, origin.sha256()));
        for (Cell cell : cells) {
            String word = cell.configuration().workload();
            if (!word.equals(cell.workload().name())
                    && !hashes.containsKey(word)
                    && Files.isRegularFile(Path.of(word))) {
                hashes.put(word, ofFile(Path.of(word)));
            }
        }
        return hashes;
    }

    /** Starts with a letter, so that no spreadsheet takes it for a number. */
    public static String id(Object... decisive) throws IOException {
        return "x" + sha256Hex(ofBuild() + List.of(decisive)).substring(0, ID_DIGITS);
    }

    /** Of heaplab's own classes and resources, and so of every built-in plugin, whenever and wherever it was built. */
    static synchronized String ofBuild() throws IOException {
        if (build == null) {
            List<String> hashes = new ArrayList<>();
            for (String element : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                if (Files.isRegularFile(Path.of(element))) {
                    try (FileSystem jar = FileSystems.newFileSystem(Path.of(element))) {
                        addOwnFiles(jar.getPath("/"), hashes);
                    }
                } else {
                    addOwnFiles(Path.of(element), hashes);
                }
            }
            build = sha256Hex(hashes.stream().sorted().toList().toString());
        }
        return build;
    }

    private static void addOwnFiles(Path root, List<String> hashes) throws IOException {
        Path own = root.resolve("dev/heaplab");
        if (Files.isDirectory(own)) {
            try (Stream<Path> files = Files.walk(own)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    hashes.add(ofFile(file));
                }
            }
        }
    }

    private static String ofFile(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return sha256Hex(in);
        }
    }
}
