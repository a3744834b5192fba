package dev.heaplab.guest.jdk;

import java.util.ArrayList;
import java.util.List;

/** Asks the host for the providers in the JDK's modules. */
@Replaces("jdk.internal.module.ServicesCatalog")
@SuppressWarnings({"NullAway", "unused"})
final class ServicesCatalogPatch {
    @Added
    int loader;

    @Replaces("jdk.internal.module.ServicesCatalog$ServiceProvider")
    static final class ProviderPatch {
        ProviderPatch(Module module, String className) {}
    }

    static ServicesCatalogPatch getServicesCatalog(ClassLoader loader) {
        return getServicesCatalogOrNull(loader);
    }

    static ServicesCatalogPatch getServicesCatalogOrNull(ClassLoader loader) {
        if (!((Object) loader instanceof BuiltinClassLoaderPatch builtIn)) {
            return null;
        }
        ServicesCatalogPatch catalog = new ServicesCatalogPatch();
        catalog.loader = builtIn.number();
        return catalog;
    }

    List<ProviderPatch> findServices(String service) {
        String[] names = Jdk.providers(service, loader);
        List<ProviderPatch> providers = new ArrayList<>();
        for (int index = 0; index < names.length; index += 2) {
            providers.add(new ProviderPatch(NamedModules.get(names[index]), names[index + 1]));
        }
        return providers;
    }
}
