package dev.heaplab.guest.jdk;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Locale;

/** The one source of locale data. Its methods override those of the JDK's {@code LocaleProviderAdapter}. */
final class HostLocales extends LocaleProviderAdapterPatch {
    LocaleResourcesPatch getLocaleResources(Locale locale) {
        return new LocaleResourcesPatch(locale);
    }

    java.text.spi.NumberFormatProvider getNumberFormatProvider() {
        return new Formats();
    }

    private static final class Formats extends java.text.spi.NumberFormatProvider {
        @Override
        public NumberFormat getNumberInstance(Locale locale) {
            return format(locale, 0);
        }

        @Override
        public NumberFormat getPercentInstance(Locale locale) {
            return format(locale, 2);
        }

        @Override
        public NumberFormat getIntegerInstance(Locale locale) {
            NumberFormat format = format(locale, 0);
            format.setMaximumFractionDigits(0);
            format.setParseIntegerOnly(true);
            return format;
        }

        @Override
        public NumberFormat getCurrencyInstance(Locale locale) {
            throw Vm.unsupported("java.text.NumberFormat.getCurrencyInstance");
        }

        @Override
        public NumberFormat getCompactNumberInstance(Locale locale, NumberFormat.Style style) {
            throw Vm.unsupported("java.text.NumberFormat.getCompactNumberInstance");
        }

        @Override
        public Locale[] getAvailableLocales() {
            throw Vm.unsupported("java.text.NumberFormat.getAvailableLocales");
        }

        private static NumberFormat format(Locale locale, int pattern) {
            return new DecimalFormat(
                    Vm.numberPatterns(locale.toLanguageTag())[pattern], new DecimalFormatSymbols(locale));
        }
    }
}
