package dev.heaplab.load;

import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Plugins;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The plugins that this process has loaded from users' files, and added to {@link Plugins#installed()}. Each file is
 * compiled once, and child JVMs inherit its classes. A jar or a folder is visible to whatever is loaded after it; a
 * single source file keeps its classes to itself. Thread-safe.
 */
public final class UserPlugins {
    private static final String INHERITED = "heaplab.plugins";
    private static final String SHARED = "shared";
    private static final String PRIVATE = "private";
    private static final Plugins BUILT_IN = Plugins.installed();

    private record Unit(Path source, Origin origin, Path classes, ClassLoader loader, List<Plugin> plugins) {}

    private static final List<Unit> UNITS = new ArrayList<>();
    private static @Nullable Path scratch;

    private UserPlugins() {}

    /**
     * Installs the plugins of a source file, a folder or a jar, unless that has been done, and returns them.
     *
     * @throws ConfigurationException if it does not compile, or if a name is taken
     */
    public static synchronized List<Plugin> load(Path path) {
        try {
            Path source = Files.exists(path) ? path.toRealPath() : path;
            for (Unit unit : UNITS) {
                if (unit.source().equals(source)) {
                    return unit.plugins();
                }
            }
            Path classes = Files.createTempDirectory(scratch(), Bundle.isSource(path) ? PRIVATE : SHARED);
            return install(source, Bundle.unpack(path, classPath(), classes), classes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Empty for a built-in. */
    public static synchronized Optional<Origin> origin(Plugin plugin) {
        return UNITS.stream()
                .filter(unit -> unit.plugins().contains(plugin))
                .map(Unit::origin)
                .findFirst();
    }

    /** Where the classes are that a plugin, built in or not, can use. */
    public static synchronized List<Path> classPathOf(Plugin plugin) {
        List<Path> path = classPath();
        UNITS.stream().filter(unit -> unit.plugins().contains(plugin)).forEach(unit -> path.add(unit.classes()));
        return path;
    }

    /** Of all that are loaded, by the plugin's name, which no other plugin has. */
    public static synchronized Map<String, Origin> origins() {
        Map<String, Origin> origins = new TreeMap<>();
        UNITS.forEach(unit -> unit.plugins().forEach(plugin -> origins.put(plugin.name(), unit.origin())));
        return origins;
    }

    /** The flags with which a child JVM can {@link #inherit} these plugins, for as long as this JVM runs. */
    public static synchronized List<String> jvmFlags() {
        List<String> flags = new ArrayList<>();
        UNITS.forEach(unit -> flags.add("-D" + INHERITED + "." + flags.size() + "=" + unit.classes()));
        return flags;
    }

    /** The child JVM's side of {@link #jvmFlags}. */
    public static synchronized void inherit() throws IOException {
        for (String folder; (folder = System.getProperty(INHERITED + "." + UNITS.size())) != null; ) {
            install(Path.of(folder), new Origin(folder, ""), Path.of(folder));
        }
    }

    /** Leaves the built-ins alone installed. */
    public static synchronized void forgetAll() {
        UNITS.clear();
        Plugins.install(BUILT_IN);
    }

    private static List<Plugin> install(Path source, Origin origin, Path classes) throws IOException {
        ClassLoader parent = shared().isEmpty()
                ? UserPlugins.class.getClassLoader()
                : shared().getLast().loader();
        ClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, parent);
        try {
            List<Plugin> plugins = List.copyOf(Discovery.plugins(classes, loader));
            Plugins catalogue = Plugins.installed();
            for (Plugin plugin : plugins) {
                requireFreeName(plugin, catalogue);
                catalogue = catalogue.with(plugin);
            }
            UNITS.add(new Unit(source, origin, classes, loader, plugins));
            Plugins.install(catalogue);
            return plugins;
        } catch (ConfigurationException | LinkageError e) {
            throw new ConfigurationException(origin.path() + ": " + e.getMessage(), e);
        }
    }

    /** Results know a plugin by its name alone, so no two may share one. */
    private static void requireFreeName(Plugin plugin, Plugins catalogue) {
        String name = plugin.name();
        if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}_+-]*")) {
            throw new ConfigurationException(
                    "'" + name + "' cannot be a plugin's name. Use letters, digits and hyphens.");
        }
        catalogue.find(Plugin.class, name).ifPresent(other -> {
            String owner = BUILT_IN.find(Plugin.class, name).isPresent()
                    ? "a built-in"
                    : origin(other).map(Origin::path).orElse(other.getClass().getName());
            throw new ConfigurationException("the name '%s' is taken by %s. Rename the class %s, or override name()."
                    .formatted(name, owner, plugin.getClass().getSimpleName()));
        });
    }

    private static List<Unit> shared() {
        return UNITS.stream()
                .filter(unit -> unit.classes().getFileName().toString().startsWith(SHARED))
                .toList();
    }

    private static List<Path> classPath() {
        List<Path> path = new ArrayList<>();
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .forEach(entry -> path.add(Path.of(entry)));
        shared().forEach(unit -> path.add(unit.classes()));
        return path;
    }

    private static Path scratch() throws IOException {
        if (scratch == null) {
            Path folder = Files.createTempDirectory("heaplab-plugins-");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder.toFile())));
            scratch = folder;
        }
        return scratch;
    }
}
