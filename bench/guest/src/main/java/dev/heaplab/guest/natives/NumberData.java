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

    static String pattern(Locale locale) {
        return ((DecimalFormat) NumberFormat.getNumberInstance(locale)).toPattern();
    }

    static List<String> symbols(Locale locale) {
        DecimalFormatSymbols of = DecimalFormatSymbols.getInstance(locale);
        // A sign can have several characters, which only a format gives out.
        return Stream.<Object>of(
                        of.getDecimalSeparator(),
                        of.getGroupingSeparator(),
                        of.getPatternSeparator(),
                        new DecimalFormat("%0", of).getPositivePrefix(),
                        of.getZeroDigit(),
                        of.getDigit(),
                        new DecimalFormat("0", of).getNegativePrefix(),
                        of.getExponentSeparator(),
                        new DecimalFormat("\u20300", of).getPositivePrefix(),
                        of.getInfinity(),
                        of.getNaN(),
                        of.getMonetaryDecimalSeparator(),
                        of.getMonetaryGroupingSeparator())
                .map(String::valueOf)
                .toList();
    }
}
