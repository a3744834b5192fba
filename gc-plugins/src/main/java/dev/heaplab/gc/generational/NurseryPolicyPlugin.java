package dev.heaplab.gc.generational;

import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Settings;

/** A nursery policy, chosen with {@code --set nursery.policy=NAME}. */
public interface NurseryPolicyPlugin extends Plugin {
    /** The policy of one heap. */
    NurseryPolicy create(Settings settings);
}
