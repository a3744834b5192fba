package dev.heaplab.guest.natives;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** How the host writes numbers in a locale, in the order of the JDK's resource bundles. */
final class NumberData {
    private NumberData() {}

    static List<String> patterns(Locale locale) {
        return Stream.of(
                        NumberFormat.getNumberInstance(locale),
                        NumberFormat.getCurrencyInstance(locale),
                        NumberFormat.getPercentInstance(locale))
                .map(format -> ((DecimalFormat) format).toPattern())
                .toList();
    }

    static List<String> symbols(Locale locale) {
        DecimalFormatSymbols of = DecimalFormatSymbols.getInstance(locale);
        return Stream.<Object>of(
                        of.getDecimalSeparator(),
                        of.getGroupingSeparator(),
                        of.getPatternSeparator(),
                        of.getPercent(),
                        of.getZeroDigit(),
                        of.getDigit(),
                        of.getMinusSign(),
                        of.getExponentSeparator(),
                        of.getPerMill(),
                        of.getInfinity(),
                        of.getNaN(),
                        of.getMonetaryDecimalSeparator(),
                        of.getMonetaryGroupingSeparator())
                .map(String::valueOf)
                .toList();
    }
}
