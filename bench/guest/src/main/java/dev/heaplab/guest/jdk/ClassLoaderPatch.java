package dev.heaplab.guest.jdk;

import java.io.InputStream;
import java.security.ProtectionDomain;

/** There is one name space, so a loader may pass a name on, but defines no class other than a proxy. */
@Replaces("java.lang.ClassLoader")
@SuppressWarnings({"NullAway", "unused", "ReferenceEquality"})
class ClassLoaderPatch {
    static ClassLoader getSystemClassLoader() {
        return (ClassLoader) (Object) ClassLoadersPatch.APP_LOADER;
    }

    static Class<?> findBootstrapClass(String name) {
        return findOrNull(name, Jdk.BOOT);
    }

    Class<?> findLoadedClass0(String name) {
        return this instanceof BuiltinClassLoaderPatch builtIn ? findOrNull(name, builtIn.number()) : null;
    }

    private static Class<?> findOrNull(String name, int loader) {
        try {
            return name == null ? null : Jdk.findClass(name, loader);
        } catch (ClassNotFoundException _) {
            return null;
        }
    }

    static Class<?> defineClass1(
            ClassLoader loader,
            String name,
            byte[] bytes,
            int from,
            int length,
            ProtectionDomain domain,
            String source) {
        if (!"__dynamic_proxy__".equals(source)) {
            throw Vm.unsupported("custom class loaders: a " + loader.getClass().getName() + " defines " + name);
        }
        return Jdk.defineProxy(bytes);
    }

    /** A package is defined when it is first asked for, and not as its first class is loaded. */
    Package getDefinedPackage(String name) {
        Package known = getDefinedPackageOriginal(name);
        Class<?> member = known == null ? Jdk.anyLoadedIn(name) : null;
        Object loader = this == ClassLoadersPatch.BOOT_LOADER ? null : this;
        return member != null && member.getClassLoader() == loader ? member.getPackage() : known;
    }

    native Package getDefinedPackageOriginal(String name);

    native Package definePackage(Class<?> member);

    native Class<?> findLoadedClass(String name);

    native InputStream getResourceAsStream(String name);
}
