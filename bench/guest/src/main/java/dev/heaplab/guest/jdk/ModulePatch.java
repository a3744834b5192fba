package dev.heaplab.guest.jdk;

import java.lang.module.ModuleDescriptor;

/** Asks the host what the JDK's modules read, export and open, in place of resolving them. */
@Replaces("java.lang.Module")
@SuppressWarnings({"NullAway", "unused", "DoNotCallSuggester"})
final class ModulePatch {
    String name;

    ModulePatch(ClassLoader loader, ModuleDescriptor descriptor) {}

    boolean canRead(Module other) {
        return canReadOriginal(other) || (other.isNamed() && Jdk.reads(name, other.getName()));
    }

    native boolean canReadOriginal(Module other);

    boolean isExplicitlyExportedOrOpened(String packageName, Module other, boolean open) {
        return Jdk.grants(name, packageName, other.getName(), open);
    }

    ModuleLayer getLayer() {
        return name == null ? null : ModuleLayer.boot();
    }

    static void defineModule0(Module module, boolean isOpen, String version, String location, Object[] packages) {
        NamedModules.BY_NAME.put(module.getName(), module);
    }

    static void addReads0(Module from, Module to) {}

    static void addExports0(Module from, String packageName, Module to) {}

    static void addExportsToAll0(Module from, String packageName) {}

    static void addExportsToAllUnnamed0(Module from, String packageName) {}
}
