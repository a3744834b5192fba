package dev.heaplab.layout.classfile;

import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.jar.JarFile;
import java.util.stream.Collectors;

/**
 * Class files in the running JDK, and then in folders and jars. A path that has its own {@code java.lang.Object} is
 * another JDK's library, and goes first. Missing or damaged input is a {@link ConfigurationException}.
 */
public final class ClassPath implements AutoCloseable {
    private static final String OBJECT = "java.lang.Object";
    private static final int MAX_DEPTH = 1000;

    private final List<Path> entries;
    private final Map<String, ModuleReference> jdkPackages = new HashMap<>();
    /** Finds files as the JVM would, in multi-release jars and through manifests too. It loads no class. */
    private final URLClassLoader finder;

    public ClassPath(List<Path> entries) throws IOException {
        this.entries = List.copyOf(entries);
        List<URL> urls = new ArrayList<>();
        for (Path entry : entries) {
            requireFolderOrJar(entry);
            urls.add(entry.toUri().toURL());
        }
        finder = new URLClassLoader(urls.toArray(URL[]::new), null);
        if (finder.findResource(fileName(OBJECT)) == null) {
            for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
                module.descriptor().packages().forEach(name -> jdkPackages.put(name, module));
            }
        }
    }

    /** The class in a file. Superclasses are sought in the tree of packages that the file is in, then in the entries. */
    public static Hierarchy hierarchy(Path file, List<Path> entries) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new ConfigurationException("There is no file " + file + ".");
        }
        ClassFields type;
        try (InputStream bytes = Files.newInputStream(file)) {
            type = ClassFields.read(bytes, file.toString(), false);
        }
        Path root = file.toAbsolutePath().normalize();
        for (int level = type.name().split("\\.", -1).length; level > 0 && root.getParent() != null; level--) {
            root = root.getParent();
        }
        List<Path> all = new ArrayList<>(entries);
        all.addFirst(root);
        try (ClassPath path = new ClassPath(all)) {
            return path.hierarchy(type);
        }
    }

    /** The class that {@link #resolve} finds. */
    public Hierarchy hierarchy(String name) throws IOException {
        return hierarchy(named(name));
    }

    /**
     * The binary name of a class or interface. Slashes may stand for dots and dots for a nested class's {@code $}, and
     * {@code java.lang} may be left out.
     */
    public String resolve(String name) throws IOException {
        return named(name).name();
    }

    @Override
    public void close() throws IOException {
        finder.close();
    }

    private ClassFields named(String name) throws IOException {
        for (String prefix : List.of("", "java.lang.")) {
            StringBuilder candidate = new StringBuilder(prefix + name.replace('/', '.'));
            for (int dot = candidate.length(); dot >= prefix.length(); dot = candidate.lastIndexOf(".")) {
                if (dot < candidate.length()) {
                    candidate.setCharAt(dot, '$');
                }
                Optional<ClassFields> found = find(candidate.toString());
                if (found.isPresent()) {
                    return found.get();
                }
            }
        }
        throw missing("The class " + name, "Give its package too, or its folder or jar with -cp.");
    }

    private Hierarchy hierarchy(ClassFields type) throws IOException {
        if (type.isInterface()) {
            throw new ConfigurationException(
                    type.name() + " is an interface, and has no objects of its own. Name a class that implements it.");
        }
        SequencedMap<String, ClassFields> chain = new LinkedHashMap<>(Map.of(type.name(), type));
        for (ClassFields current = type; !current.name().equals(OBJECT); ) {
            current = superclass(current);
            if (chain.putIfAbsent(current.name(), current) != null) {
                throw new ConfigurationException(current.name() + " is its own superclass. Compile it again.");
            }
            if (chain.size() - 1 > MAX_DEPTH) {
                throw new ConfigurationException(type.name() + " has more than " + MAX_DEPTH + " superclasses.");
            }
        }
        return Hierarchy.of(List.copyOf(chain.reversed().values()));
    }

    private ClassFields superclass(ClassFields type) throws IOException {
        String name = type.superclass()
                .orElseThrow(() -> new ConfigurationException(type.name() + " is not a class: it has no superclass."));
        String subject = "The superclass " + name + " of " + type.name();
        ClassFields found = find(name).orElseThrow(() -> missing(subject, "Add its folder or jar to -cp."));
        if (found.isInterface()) {
            throw new ConfigurationException(subject + " is an interface. Compile them again together.");
        }
        return found;
    }

    private Optional<ClassFields> find(String name) throws IOException {
        ModuleReference module = jdkPackages.get(name.substring(0, Math.max(0, name.lastIndexOf('.'))));
        Optional<ClassFields> found = module == null ? onPath(fileName(name)) : inJdk(module, fileName(name));
        if (found.isPresent() && !found.get().name().equals(name)) {
            throw new ConfigurationException("%s holds %s. Use that name, with -cp at the root of its packages."
                    .formatted(fileName(name), found.get().name()));
        }
        return found;
    }

    private static Optional<ClassFields> inJdk(ModuleReference module, String file) throws IOException {
        try (ModuleReader reader = module.open();
                InputStream bytes = reader.open(file).orElse(null)) {
            return bytes == null ? Optional.empty() : Optional.of(ClassFields.read(bytes, file, true));
        }
    }

    private Optional<ClassFields> onPath(String file) {
        URL url = finder.findResource(file);
        if (url == null) {
            return Optional.empty();
        }
        try {
            URLConnection connection = url.openConnection();
            connection.setUseCaches(false); // A cached jar would stay open.
            try (InputStream bytes = connection.getInputStream()) {
                return Optional.of(ClassFields.read(bytes, url.toString(), false));
            }
        } catch (IOException e) {
            throw new ConfigurationException("Cannot read " + url + ": " + e.getMessage(), e);
        }
    }

    private ConfigurationException missing(String subject, String remedy) {
        String searched = entries.stream()
                .map(entry -> entry.toAbsolutePath().normalize())
                .map(entry -> Files.exists(entry) ? entry.toString() : entry + " (which does not exist)")
                .collect(Collectors.joining(", "));
        return new ConfigurationException(
                "%s is not in the JDK%s. %s".formatted(subject, entries.isEmpty() ? "" : " or in " + searched, remedy));
    }

    /** The finder would pass over a damaged jar in silence. */
    private static void requireFolderOrJar(Path entry) {
        if (Files.exists(entry) && !Files.isDirectory(entry)) {
            try {
                new JarFile(entry.toFile()).close();
            } catch (IOException e) {
                throw new ConfigurationException(
                        "%s on the class path is neither a folder nor a sound jar: %s".formatted(entry, e.getMessage()),
                        e);
            }
        }
    }

    private static String fileName(String className) {
        return className.replace('.', '/') + ".class";
    }
}
