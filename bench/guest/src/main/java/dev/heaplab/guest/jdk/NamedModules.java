package dev.heaplab.guest.jdk;

import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The JDK's modules, each made when it is first asked for, and those of proxies. */
@SuppressWarnings("NullAway")
final class NamedModules {
    static final Map<String, Module> BY_NAME = new ConcurrentHashMap<>();

    private NamedModules() {}

    static Module get(String name) {
        if (!BY_NAME.containsKey(name)) {
            ModuleDescriptor descriptor =
                    ModuleDescriptor.read(ByteBuffer.wrap(Jdk.moduleFile(name, "module-info.class")));
            ClassLoader loader = switch (Jdk.loaderOf(name)) {
                case Jdk.BOOT -> null;
                case Jdk.PLATFORM -> ClassLoader.getPlatformClassLoader();
                default -> ClassLoader.getSystemClassLoader();
            };
            BY_NAME.putIfAbsent(name, (Module) (Object) new ModulePatch(loader, descriptor));
        }
        return BY_NAME.get(name);
    }
}
