package dev.heaplab.plugin;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Byte counts as HotSpot spells them: {@code 512}, {@code 64k}, {@code 16m}, {@code 2g}. */
public final class Sizes {
    public static final long KIB = 1L << 10;
    public static final long MIB = 1L << 20;
    public static final long GIB = 1L << 30;

    private static final String SUFFIXES = "kmgt";
    private static final Pattern SIZE = Pattern.compile("(\\d+)([kmgt]?)");

    private Sizes() {}

    public static long parse(String text) {
        Matcher matcher = SIZE.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!matcher.matches()) {
            throw new ConfigurationException("'" + text + "' is not a size. Write a whole number: 4096, 64k, 16m, 2g.");
        }
        int shift = matcher.group(2).isEmpty() ? 0 : 10 * (SUFFIXES.indexOf(matcher.group(2)) + 1);
        try {
            return Math.multiplyExact(Long.parseLong(matcher.group(1)), 1L << shift);
        } catch (ArithmeticException | NumberFormatException e) {
            throw new ConfigurationException("The size '" + text + "' is too large.", e);
        }
    }

    /** The shortest exact spelling. */
    public static String format(long bytes) {
        int steps = bytes == 0 ? 0 : Math.min(Long.numberOfTrailingZeros(bytes) / 10, SUFFIXES.length());
        return steps == 0 ? Long.toString(bytes) : (bytes >> (10 * steps)) + SUFFIXES.substring(steps - 1, steps);
    }
}
