package dev.heaplab.trace;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** Counts what was tolerated. */
final class QuirkCounts {
    private final EnumMap<Quirk, long[]> counts = new EnumMap<>(Quirk.class);

    void add(Quirk quirk) {
        counts.computeIfAbsent(quirk, _ -> new long[1])[0]++;
    }

    Map<Quirk, Long> plus(QuirkCounts other) {
        var map = new EnumMap<Quirk, Long>(Quirk.class);
        counts.forEach((quirk, count) -> map.put(quirk, count[0]));
        other.counts.forEach((quirk, count) -> map.merge(quirk, count[0], Long::sum));
        return Collections.unmodifiableMap(map);
    }
}
