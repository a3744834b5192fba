package dev.heaplab.bench;

import dev.heaplab.plugin.Plugin;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An allocator or collector from outside heaplab, to compare with. It always runs in a JVM of its own. */
public interface Peer extends Plugin {
    /** In a flag, stands for the JVM's own {@code java.io.tmpdir}, which is removed when it ends. */
    String TEMPORARY_DIRECTORY = "{tmpdir}";

    Side side();

    /** How to get this peer, if it is not installed. */
    default Optional<String> missing() {
        return Optional.empty();
    }

    /** The flags of its JVM, given those with which heaplab's own subjects run. */
    default List<String> jvmFlags(Configuration planned, List<String> ours) {
        return ours;
    }

    /** Additions to its JVM's environment. */
    default Map<String, String> environment() {
        return Map.of();
    }

    /** A few words to stand beside its name in tables, such as "via FFM". */
    default String label() {
        return "";
    }

    /** The peers that {@code compare} adds beside this one, to show how much of its time is not its own. */
    default List<String> yardsticks() {
        return List.of();
    }

    /** False for a yardstick, such as the harness alone, to which no ratio is taken. */
    default boolean competes() {
        return true;
    }
}
