package dev.heaplab.guest.classes;

import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Finds class files: the JDK's, the library's replacements, and the program's in folders and jars. */
public final class ClassPath implements AutoCloseable {
    private static final Module JAVA_BASE = Object.class.getModule();
    private static final int SMALL_BYTES = 256 << 10;

    private final List<Entry> entries = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();

    /** A class file, and the JDK module that it counts as part of; none for the program's. */
    @SuppressWarnings("ArrayRecordComponent")
    record Found(byte[] bytes, @Nullable String module) {}

    private record Entry(Path path, @Nullable JarFile jar) {
        @Nullable
        InputStream open(String name) throws IOException {
            if (jar == null) {
                Path file = path.resolve(name);
                return Files.isRegularFile(file) ? Files.newInputStream(file) : null;
            }
            JarEntry entry = jar.getJarEntry(name);
            return entry == null ? null : jar.getInputStream(entry);
        }
    }

    /** As in {@code java}, an entry that does not exist is passed over, and a jar's {@code Class-Path} is followed. */
    public ClassPath(List<Path> paths) {
        paths.forEach(this::add);
    }

    @Nullable
    Found find(String className) {
        String file = className + ".class";
        try {
            Module module = className.startsWith(Patches.PACKAGE) ? ClassPath.class.getModule() : jdkModule(className);
            if (module != null) {
                InputStream in = module.getResourceAsStream(file);
                String name = className.startsWith(Patches.PACKAGE) ? JAVA_BASE.getName() : module.getName();
                return in == null ? null : new Found(readAll(in), name);
            }
            for (Entry entry : entries) {
                InputStream in = entry.open(file);
                if (in != null) {
                    return new Found(readAll(in), null);
                }
            }
            return null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first file of this name on the program's class path; null if there is none, or it is not a plain, small one. */
    public byte @Nullable [] smallResource(String name) throws IOException {
        if (!name.matches("[\\w$-][\\w$.-]*(/[\\w$-][\\w$.-]*)*") || jdkModule(name) != null) {
            return null;
        }
        for (Entry entry : entries) {
            try (InputStream in = entry.open(name)) {
                if (in != null) {
                    byte[] bytes = in.readNBytes(SMALL_BYTES);
                    return bytes.length < SMALL_BYTES ? bytes : null;
                }
            }
        }
        return null;
    }

    /** A class file of this module. */
    static byte[] own(String className) {
        try {
            return readAll(
                    Objects.requireNonNull(ClassPath.class.getResourceAsStream("/" + className + ".class"), className));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            for (Entry entry : entries) {
                if (entry.jar() != null) {
                    entry.jar().close();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(Path path) {
        if (!seen.add(path.toAbsolutePath().normalize())) {
            return;
        }
        if (Files.isDirectory(path)) {
            entries.add(new Entry(path, null));
        } else if (Files.exists(path)) {
            try {
                JarFile jar = new JarFile(path.toFile(), false, ZipFile.OPEN_READ, Runtime.version());
                entries.add(new Entry(path, jar));
                addNeighbours(path, jar.getManifest());
            } catch (IOException | IllegalArgumentException e) {
                throw new ConfigurationException("Cannot read " + path + " as a jar: " + e.getMessage(), e);
            }
        }
    }

    private void addNeighbours(Path jar, @Nullable Manifest manifest) {
        String listed = manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
        if (listed != null && !listed.isBlank()) {
            for (String relative : listed.strip().split(" +", -1)) {
                add(Path.of(jar.toUri().resolve(relative).getPath()));
            }
        }
    }

    /** The number of a module's loader: 0 for the boot loader, 1 for the platform's, and 2 for the application's. */
    public static int loaderOf(@Nullable String moduleName) {
        Module module = moduleName == null
                ? null
                : ModuleLayer.boot().findModule(moduleName).orElse(null);
        if (module == null) {
            return 2;
        }
        ClassLoader loader = module.getClassLoader();
        return loader == null ? 0 : loader.equals(ClassLoader.getPlatformClassLoader()) ? 1 : 2;
    }

    public static boolean isOfJdk(Module module) {
        return module.getName().startsWith("java.") || module.getName().startsWith("jdk.");
    }

    /** The JDK's module that has the package of a class or a file. */
    public static @Nullable Module jdkModule(String className) {
        String packageName =
                className.substring(0, Math.max(0, className.lastIndexOf('/'))).replace('/', '.');
        if (JAVA_BASE.getPackages().contains(packageName)) {
            return JAVA_BASE;
        }
        for (Module module : ModuleLayer.boot().modules()) {
            if (isOfJdk(module) && module.getPackages().contains(packageName)) {
                return module;
            }
        }
        return null;
    }

    private static byte[] readAll(InputStream in) throws IOException {
        try (in) {
            return in.readAllBytes();
        }
    }
}
