package dev.heaplab.guest.jdk;

import java.text.spi.DecimalFormatSymbolsProvider;
import java.text.spi.NumberFormatProvider;
import java.util.Locale;

/** Takes the forms of numbers from {@link HostLocales}, and all else from the JDK's providers. */
@Replaces("sun.util.locale.provider.LocaleProviderAdapter")
@SuppressWarnings({"NullAway", "unused"})
class LocaleProviderAdapterPatch {
    @Replaces("sun.util.locale.provider.ResourceBundleBasedAdapter")
    interface BundlesPatch {}

    static LocaleProviderAdapterPatch getAdapter(Class<?> provider, Locale locale) {
        return provider == NumberFormatProvider.class || provider == DecimalFormatSymbolsProvider.class
                ? HostLocales.INSTANCE
                : getAdapterOriginal(provider, locale);
    }

    static native LocaleProviderAdapterPatch getAdapterOriginal(Class<?> provider, Locale locale);

    native NumberFormatProvider getNumberFormatProvider();
}
