package dev.heaplab.sizing;

import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Settings;

/** A sizing policy, chosen with {@code --set sizing.policy=NAME}. */
public interface SizingPolicyPlugin extends Plugin {
    /** The policy of one heap. */
    SizingPolicy create(Settings settings);
}
