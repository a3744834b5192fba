package dev.heaplab.alloc.sharded;

import dev.heaplab.memory.Memory;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Settings;
import java.util.function.Supplier;

/** A remote-free channel, chosen with {@code --set sharded.channel=NAME}. */
public interface RemoteChannelPlugin extends Plugin {
    /** Reads the settings once; the result is called for each shard. */
    Supplier<RemoteChannel> create(Memory memory, Settings settings);
}
