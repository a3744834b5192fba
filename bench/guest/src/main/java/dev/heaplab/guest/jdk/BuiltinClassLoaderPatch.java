package dev.heaplab.guest.jdk;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.util.List;
import java.util.jar.Manifest;

/** Takes classes and the JDK's files from the host. The JDK's own code finds the URLs of the class path's files. */
@Replaces("jdk.internal.loader.BuiltinClassLoader")
@SuppressWarnings({"NullAway", "unused", "ReferenceEquality"})
class BuiltinClassLoaderPatch extends ClassLoaderPatch {
    PathPatch ucp;

    @Replaces("jdk.internal.loader.URLClassPath")
    static final class PathPatch {
        PathPatch(String classPath, boolean skipCanonicalization) {}

        native ResourcePatch getResource(String name);
    }

    @Replaces("jdk.internal.loader.Resource")
    static final class ResourcePatch {
        native Manifest getManifest() throws IOException;

        native URL getCodeSourceURL();
    }

    /** Which of the built-in loaders this is. */
    int number() {
        return this == ClassLoadersPatch.APP_LOADER
                ? Jdk.APPLICATION
                : this == ClassLoadersPatch.PLATFORM_LOADER ? Jdk.PLATFORM : Jdk.BOOT;
    }

    synchronized boolean hasClassPath() {
        if (ucp == null && number() == Jdk.APPLICATION) {
            ucp = new PathPatch(Vm.property("java.class.path"), false);
        }
        return ucp != null;
    }

    Class<?> loadClassOrNull(String name, boolean resolve) {
        return findLoadedClass(name);
    }

    Class<?> findClassOnClassPathOrNull(String name) {
        return findLoadedClass(name);
    }

    /** Spares most programs the start of the JDK's code for URLs and jars. */
    @Override
    InputStream getResourceAsStream(String name) {
        byte[] content = number() == Jdk.APPLICATION ? Jdk.smallResource(name) : null;
        return content == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(content);
    }

    InputStream findResourceAsStream(String module, String name) {
        if (module == null) {
            return getResourceAsStream(name);
        }
        byte[] content = Jdk.moduleFile(module, name);
        return content == null ? null : new ByteArrayInputStream(content);
    }

    URL findResource(String module, String name) throws IOException {
        if (module == null) {
            return findResourceOnClassPath(name);
        }
        return Jdk.moduleFile(module, name) == null
                ? null
                : URI.create("jrt:/" + module + "/" + name).toURL();
    }

    native URL findResourceOnClassPath(String name);

    /** Of the JDK's packages, only the class files are open to all. */
    List<URL> findMiscResource(String name) throws IOException {
        String module = name.endsWith(".class") ? Jdk.moduleOfFile(name) : null;
        URL found = module != null && Jdk.loaderOf(module) == number() ? findResource(module, name) : null;
        return found == null ? List.of() : List.of(found);
    }

    /** The class file of one of the program's classes; null for a proxy. */
    ResourcePatch classFileOf(Class<?> type) {
        return hasClassPath() ? ucp.getResource(type.getNestHost().getName().replace('.', '/') + ".class") : null;
    }

    /** Defines the package of one of the program's classes from its jar's manifest. */
    synchronized void definePackageOf(Class<?> type) throws IOException {
        String name = type.getPackageName();
        ResourcePatch file = name.isEmpty() || getDefinedPackageOriginal(name) != null ? null : classFileOf(type);
        if (file != null) {
            definePackage(name, file.getManifest(), file.getCodeSourceURL());
        }
    }

    native Package definePackage(String name, Manifest manifest, URL location);
}
