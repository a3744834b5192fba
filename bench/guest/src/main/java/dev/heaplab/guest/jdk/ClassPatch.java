package dev.heaplab.guest.jdk;

import java.io.IOException;
import java.lang.invoke.VarHandle;
import java.net.URI;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;

/** Finds a class's loader and module when they are first asked for, and answers common questions without reflection. */
@Replaces("java.lang.Class")
@SuppressWarnings({"NullAway", "unused"})
final class ClassPatch {
    /** The number of the type that this stands for. */
    @Added
    int classId;

    Object[] enumConstants;
    Module module;
    ClassLoader classLoader;
    ProtectionDomain protectionDomain;

    Object[] getEnumConstantsShared() {
        if (enumConstants == null && self().isEnum()) {
            enumConstants = Vm.enumValues(self());
        }
        return enumConstants;
    }

    Class<?>[] getInterfaces(boolean cloneArray) {
        return getInterfaces0();
    }

    native Class<?>[] getInterfaces0();

    String getSimpleName() {
        return getSimpleName0();
    }

    native String getSimpleName0();

    static Class<?> forName(String name) throws ClassNotFoundException {
        Class<?> found = Jdk.findClass(name, Jdk.APPLICATION);
        Vm.initialize(found);
        return found;
    }

    static Class<?> forName0(String name, boolean initialize, ClassLoader loader, Class<?> caller)
            throws ClassNotFoundException {
        Class<?> found;
        if ((Object) loader instanceof BuiltinClassLoaderPatch builtIn) {
            found = Jdk.findClass(name, builtIn.number());
        } else if (loader == null || name.startsWith("[")) {
            found = Jdk.findClass(name, loader == null ? Jdk.BOOT : Jdk.APPLICATION);
        } else {
            found = loader.loadClass(name);
        }
        if (initialize) {
            Vm.initialize(found);
        }
        return found;
    }

    Module getModule() {
        if (module == null) {
            String name = Jdk.moduleOf(self());
            Module found =
                    name == null ? ClassLoader.getSystemClassLoader().getUnnamedModule() : NamedModules.get(name);
            classLoader = found.getClassLoader();
            VarHandle.releaseFence();
            module = found;
        }
        return module;
    }

    ClassLoader getClassLoader() {
        return module == null && Jdk.isOfBoot(self()) ? null : getModule().getClassLoader();
    }

    ClassLoader getClassLoader0() {
        return getClassLoader();
    }

    Package getPackage() throws IOException {
        if (!getModule().isNamed() && !self().isArray()) {
            ClassLoadersPatch.APP_LOADER.definePackageOf(self());
        }
        return getPackageOriginal();
    }

    native Package getPackageOriginal();

    ProtectionDomain getProtectionDomain() throws IOException {
        if (protectionDomain == null && getClassLoader() != null && !self().isArray()) {
            BuiltinClassLoaderPatch.ResourcePatch file = ClassLoadersPatch.APP_LOADER.classFileOf(self());
            URL location = file != null
                    ? file.getCodeSourceURL()
                    : module.isNamed() ? URI.create("jrt:/" + module.getName()).toURL() : null;
            protectionDomain =
                    new ProtectionDomain(new CodeSource(location, (CodeSigner[]) null), null, classLoader, null);
        }
        return getProtectionDomainOriginal();
    }

    native ProtectionDomain getProtectionDomainOriginal();

    private Class<?> self() {
        return (Class<?>) (Object) this;
    }
}
