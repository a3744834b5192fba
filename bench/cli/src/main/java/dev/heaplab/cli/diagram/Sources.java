package dev.heaplab.cli.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the program's source files. */
final class Sources {
    private Sources() {}

    /** Each of {@code files} is looked for under its package's folders, and then straight in each of {@code folders}. */
    static Map<String, List<String>> read(Collection<String> files, List<Path> folders) throws IOException {
        Map<String, List<String>> found = new TreeMap<>();
        for (String file : files) {
            for (String name : List.of(file, file.substring(file.lastIndexOf('/') + 1))) {
                for (Path folder : folders) {
                    if (!found.containsKey(file) && Files.isRegularFile(folder.resolve(name))) {
                        String text = new String(Files.readAllBytes(folder.resolve(name)), UTF_8);
                        found.put(file, text.replace("\uFEFF", "").lines().toList());
                    }
                }
            }
        }
        return found;
    }
}
