package dev.heaplab.bench;

import dev.heaplab.plugin.Plugin;
import java.util.List;
import java.util.Optional;

/**
 * A configuration that is ready to run.
 *
 * @param plugins all that take part (the workload, the subject, its path and so on); their parameters are the ones that
 *     apply
 */
public record Plan(Configuration configuration, List<Plugin> plugins) {
    public Plan {
        plugins = List.copyOf(plugins);
    }

    /** The subject, if it is a peer. */
    public Optional<Peer> peer() {
        return plugins.stream()
                .filter(Peer.class::isInstance)
                .map(Peer.class::cast)
                .findFirst();
    }
}
