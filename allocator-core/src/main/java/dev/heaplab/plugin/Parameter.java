package dev.heaplab.plugin;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A typed parameter of a plugin: declared once as a constant, listed by {@link Plugin#parameters()}, read with {@link
 * Settings#get}, and given by users as {@code --set NAME=VALUE}. Immutable.
 *
 * @param defaultText the default, as a user would write it
 * @param parser turns text into a value, or throws {@link IllegalArgumentException} with the reason
 */
public record Parameter<T>(String name, String defaultText, String description, BiFunction<String, Plugins, T> parser) {

    /** A whole number from {@code min} to {@code max}. */
    public static Parameter<Integer> count(String name, int defaultValue, int min, int max, String description) {
        String expected = "a whole number from " + min + " to " + max;
        return bounded(name, Integer.toString(defaultValue), description, Integer::valueOf, min, max, expected);
    }

    /** A number of bytes from {@code min} to {@code max}, spelt as in {@link Sizes}. */
    public static Parameter<Long> size(String name, long defaultBytes, long min, long max, String description) {
        String expected = "a size from " + Sizes.format(min) + " to " + Sizes.format(max);
        return bounded(name, Sizes.format(defaultBytes), description, Sizes::parse, min, max, expected);
    }

    /** A real number from {@code min} to {@code max}. */
    public static Parameter<Double> real(String name, double defaultValue, double min, double max, String description) {
        String expected = "a number from " + min + " to " + max;
        return bounded(name, Double.toString(defaultValue), description, Double::valueOf, min, max, expected);
    }

    /** {@code true} or {@code false}. */
    public static Parameter<Boolean> flag(String name, boolean defaultValue, String description) {
        return oneOf(name, defaultValue, List.of(true, false), description);
    }

    /** A constant of an enum, spelt in lower case with hyphens. */
    public static <E extends Enum<E>> Parameter<E> choice(String name, E defaultValue, String description) {
        return oneOf(
                name,
                defaultValue,
                Arrays.asList(defaultValue.getDeclaringClass().getEnumConstants()),
                description);
    }

    /** Another plugin, by name. Its own parameters then apply too. */
    public static <P extends Plugin> Parameter<P> plugin(
            String name, Class<P> kind, String defaultName, String description) {
        return new Parameter<>(name, defaultName, description, (text, plugins) -> plugins.get(kind, text));
    }

    private static <T> Parameter<T> oneOf(String name, T defaultValue, List<T> values, String description) {
        List<String> spellings = values.stream().map(Parameter::spelling).toList();
        return new Parameter<>(name, spelling(defaultValue), description, (text, _) -> {
            int index = spellings.indexOf(spelling(text));
            if (index < 0) {
                throw Names.unknown("value", text, spellings);
            }
            return values.get(index);
        });
    }

    private static String spelling(Object value) {
        return value.toString().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static <T extends Comparable<T>> Parameter<T> bounded(
            String name,
            String defaultText,
            String description,
            Function<String, T> parser,
            T min,
            T max,
            String expected) {
        return new Parameter<>(name, defaultText, description, (text, _) -> {
            T value;
            try {
                value = parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new ConfigurationException("Expected " + expected + ".", e);
            }
            if (value.compareTo(min) < 0 || value.compareTo(max) > 0) {
                throw new ConfigurationException("Expected " + expected + ".");
            }
            return value;
        });
    }
}
