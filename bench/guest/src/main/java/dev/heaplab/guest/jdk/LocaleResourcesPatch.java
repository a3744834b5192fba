package dev.heaplab.guest.jdk;

import java.util.Locale;

/** The number formats of a locale, from the host. */
@Replaces("sun.util.locale.provider.LocaleResources")
@SuppressWarnings({"NullAway", "unused"})
final class LocaleResourcesPatch {
    Locale locale;

    @Added
    LocaleResourcesPatch(Locale locale) {
        this.locale = locale;
    }

    String[] getNumberPatterns() {
        return Vm.numberPatterns(locale.toLanguageTag());
    }

    Object[] getDecimalFormatSymbolsData() {
        return new Object[] {Vm.numberSymbols(locale.toLanguageTag()), null, null};
    }
}
