package dev.heaplab.cli.results;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;

final class Groups {
    private Groups() {}

    /** The items with equal keys, in the order in which they first appear. */
    static <T> List<List<T>> of(List<T> items, Function<T, Object> key) {
        return List.copyOf(items.stream()
                .collect(groupingBy(key, LinkedHashMap::new, toList()))
                .values());
    }
}
