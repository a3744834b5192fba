package dev.heaplab.guest.jdk;

import java.util.Locale;

/** Serves number formats from the host's locale data, in place of resource bundles. */
@Replaces("sun.util.locale.provider.LocaleProviderAdapter")
@SuppressWarnings({"NullAway", "unused", "ClassInitializationDeadlock"})
class LocaleProviderAdapterPatch {
    @Added
    static HostLocales locales;

    static {
        locales = new HostLocales();
    }

    @Added
    LocaleProviderAdapterPatch() {}

    static LocaleProviderAdapterPatch getAdapter(Class<?> provider, Locale locale) {
        if (provider != java.text.spi.NumberFormatProvider.class
                && provider != java.text.spi.DecimalFormatSymbolsProvider.class) {
            throw Vm.unsupported("locale data of " + provider.getName());
        }
        return locales;
    }

    static LocaleProviderAdapterPatch getResourceBundleBased() {
        return locales;
    }
}
