package dev.heaplab.guest.jdk;

import java.util.Locale;

/** Asks the host for a case that depends on its context, such as a final sigma, which needs locale data. */
@Replaces("java.lang.StringUTF16")
@SuppressWarnings({"NullAway", "unused"})
final class StringUTF16Patch {
    static String toLowerCaseEx(
            String text, byte[] value, byte[] result, int first, Locale locale, boolean localeDependent) {
        return Vm.inCase(text, false, locale.getLanguage());
    }

    static String toUpperCaseEx(
            String text, byte[] value, byte[] result, int first, Locale locale, boolean localeDependent) {
        return Vm.inCase(text, true, locale.getLanguage());
    }
}
