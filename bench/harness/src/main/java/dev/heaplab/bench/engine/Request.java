package dev.heaplab.bench.engine;

import dev.heaplab.bench.Axis;
import java.util.List;
import java.util.Map;

/**
 * What a user asked for: every combination of these values.
 *
 * @param choices heap sizes are in bytes, and a multiple of the minimum heap ends in {@code x}
 * @param parameters by lower-case name
 * @param spellings how the user wrote an option or parameter, where that is not its usual name; for messages
 */
public record Request(
        List<String> workloads,
        Map<Axis, List<String>> choices,
        Map<String, List<String>> parameters,
        Map<String, String> spellings) {}
