package dev.heaplab.guest.jdk;

/** Makes the three built-in loaders, without opening the class path. */
@Replaces("jdk.internal.loader.ClassLoaders")
@SuppressWarnings({"NullAway", "unused"})
final class ClassLoadersPatch {
    static BootPatch BOOT_LOADER;
    static PlatformPatch PLATFORM_LOADER;
    static ApplicationPatch APP_LOADER;

    static {
        BOOT_LOADER = new BootPatch(null);
        PLATFORM_LOADER = new PlatformPatch(BOOT_LOADER);
        APP_LOADER = new ApplicationPatch(PLATFORM_LOADER, null);
    }

    @Replaces("jdk.internal.loader.ClassLoaders$BootClassLoader")
    static final class BootPatch extends BuiltinClassLoaderPatch {
        BootPatch(BuiltinClassLoaderPatch.PathPatch classPath) {}
    }

    @Replaces("jdk.internal.loader.ClassLoaders$PlatformClassLoader")
    static final class PlatformPatch extends BuiltinClassLoaderPatch {
        PlatformPatch(BootPatch parent) {}
    }

    @Replaces("jdk.internal.loader.ClassLoaders$AppClassLoader")
    static final class ApplicationPatch extends BuiltinClassLoaderPatch {
        ApplicationPatch(BuiltinClassLoaderPatch parent, BuiltinClassLoaderPatch.PathPatch classPath) {}
    }
}
