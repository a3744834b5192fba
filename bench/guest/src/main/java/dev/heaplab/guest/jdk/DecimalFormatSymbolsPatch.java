package dev.heaplab.guest.jdk;

import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** Needs no provider. */
@Replaces("java.text.DecimalFormatSymbols")
@SuppressWarnings({"NullAway", "unused"})
final class DecimalFormatSymbolsPatch {
    static DecimalFormatSymbols getInstance(Locale locale) {
        return new DecimalFormatSymbols(locale);
    }
}
