package dev.heaplab.cli.results;

import dev.heaplab.plugin.ConfigurationException;
import java.util.Arrays;
import java.util.List;

/** What ratios are taken to: values or {@code key=value} pairs, all of which a subject must have. May be empty. */
public record Baseline(String text) {
    public void requireAmong(List<Entry> entries) {
        if (!text.isEmpty() && entries.stream().noneMatch(this::accepts)) {
            List<String> subjects = entries.stream()
                    .filter(entry -> !entry.role().equals(Entry.YARDSTICK))
                    .map(Entry::subject)
                    .distinct()
                    .limit(20)
                    .toList();
            throw new ConfigurationException(
                    "--baseline %s is none of the subjects: %s.".formatted(text, String.join(", ", subjects)));
        }
    }

    boolean accepts(Entry entry) {
        return !text.isEmpty()
                && !entry.role().equals(Entry.YARDSTICK)
                && (entry.subject().equalsIgnoreCase(text)
                        || Arrays.stream(text.split("[\\s,]+")).allMatch(word -> has(entry, word)));
    }

    private static boolean has(Entry entry, String word) {
        String[] pair = word.split("=", 2);
        return entry.choices().stream()
                .filter(choice -> !choice.ofTask() && choice.value().equalsIgnoreCase(pair[pair.length - 1]))
                .anyMatch(choice ->
                        pair.length == 1 || choice.key().replace("-", "").equalsIgnoreCase(pair[0].replace("-", "")));
    }
}
