package dev.heaplab.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.heaplab.plugin.ConfigurationException;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The JDK's compiler, in this process. */
public final class Javac {
    private Javac() {}

    /**
     * Compiles exactly these files.
     *
     * @throws ConfigurationException with javac's own report, if they do not compile
     */
    public static void compile(List<Path> sources, List<Path> classPath, Path out) throws IOException {
        List<JavaFileObject> files = new ArrayList<>();
        for (Path source : sources) {
            files.add(new Source(source, new String(Files.readAllBytes(source), UTF_8)));
        }
        String libraries = classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        Files.createDirectories(out);
        List<String> options =
                List.of("-g", "-proc:none", "-cp", libraries, "-sourcepath", out.toString(), "-d", out.toString());
        StringWriter report = new StringWriter();
        if (!ToolProvider.getSystemJavaCompiler()
                .getTask(report, null, null, options, null, files)
                .call()) {
            throw new ConfigurationException(
                    "compilation failed.\n" + report.toString().stripTrailing());
        }
    }

    /** A file under the name that the user gave it, without the byte-order mark that some editors write. */
    private static final class Source extends SimpleJavaFileObject {
        private final Path path;
        private final String text;

        Source(Path path, String text) {
            super(path.toUri(), Kind.SOURCE);
            this.path = path;
            this.text = text.startsWith("\uFEFF") ? text.substring(1) : text;
        }

        @Override
        public String getName() {
            return path.toString();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }
}
