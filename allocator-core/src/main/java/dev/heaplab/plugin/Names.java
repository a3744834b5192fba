package dev.heaplab.plugin;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.TreeSet;

/** The error for a name that is not among the known ones. */
public final class Names {
    private Names() {}

    /** Suggests the nearest known name where one is near, and lists them all. */
    public static ConfigurationException unknown(String what, String name, Collection<String> known) {
        String typed = name.toLowerCase(Locale.ROOT);
        String suggestion = known.stream()
                .min(Comparator.comparingInt(candidate -> editDistance(typed, candidate)))
                .filter(nearest -> editDistance(typed, nearest) <= Math.max(2, typed.length() / 3))
                .map(nearest -> " Did you mean '" + nearest + "'?")
                .orElse("");
        String choices = known.isEmpty() ? "none" : String.join(", ", new TreeSet<>(known));
        return new ConfigurationException("Unknown %s '%s'.%s Known: %s.".formatted(what, name, suggestion, choices));
    }

    private static int editDistance(String from, String candidate) {
        String to = candidate.toLowerCase(Locale.ROOT);
        int[] row = new int[to.length() + 1];
        Arrays.setAll(row, column -> column);
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int substitution = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(substitution, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
