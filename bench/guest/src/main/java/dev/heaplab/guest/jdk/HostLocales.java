package dev.heaplab.guest.jdk;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.text.spi.NumberFormatProvider;
import java.util.Locale;

/**
 * The host's data for plain numbers, which spares {@code printf} and {@code Scanner} the start of the JDK's locale
 * providers. Its methods override those of the JDK's {@code LocaleProviderAdapter}.
 */
@SuppressWarnings("NullAway")
final class HostLocales extends LocaleProviderAdapterPatch implements LocaleProviderAdapterPatch.BundlesPatch {
    static final HostLocales INSTANCE = new HostLocales();

    LocaleResourcesPatch getLocaleResources(Locale locale) {
        return new Symbols(locale);
    }

    @Override
    NumberFormatProvider getNumberFormatProvider() {
        return new Formats();
    }

    private static final class Symbols extends LocaleResourcesPatch {
        private final Locale locale;

        Symbols(Locale locale) {
            this.locale = locale;
        }

        @SuppressWarnings("unused")
        Object[] getDecimalFormatSymbolsData() {
            return new Object[] {Vm.numberSymbols(locale.toLanguageTag()), null, null};
        }
    }

    private static final class Formats extends NumberFormatProvider {
        @Override
        public NumberFormat getNumberInstance(Locale locale) {
            return new DecimalFormat(Vm.numberPattern(locale.toLanguageTag()), new DecimalFormatSymbols(locale));
        }

        @Override
        public NumberFormat getPercentInstance(Locale locale) {
            return ofJdk(locale).getPercentInstance(locale);
        }

        @Override
        public NumberFormat getIntegerInstance(Locale locale) {
            return ofJdk(locale).getIntegerInstance(locale);
        }

        @Override
        public NumberFormat getCurrencyInstance(Locale locale) {
            return ofJdk(locale).getCurrencyInstance(locale);
        }

        @Override
        public NumberFormat getCompactNumberInstance(Locale locale, NumberFormat.Style style) {
            return ofJdk(locale).getCompactNumberInstance(locale, style);
        }

        @Override
        public Locale[] getAvailableLocales() {
            return NumberFormat.getAvailableLocales();
        }

        private static NumberFormatProvider ofJdk(Locale locale) {
            return getAdapterOriginal(NumberFormatProvider.class, locale).getNumberFormatProvider();
        }
    }
}
