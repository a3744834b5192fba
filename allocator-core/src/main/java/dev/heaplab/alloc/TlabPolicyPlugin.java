package dev.heaplab.alloc;

import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Settings;
import java.util.function.Supplier;

/** A policy for the {@code tlab} path, chosen with {@code --set tlab.policy=NAME}. */
public interface TlabPolicyPlugin extends Plugin {
    /** Reads the settings once; the result is called for each thread that attaches. */
    Supplier<TlabPolicy> create(Settings settings);
}
