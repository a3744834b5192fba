package dev.heaplab.alloc;

import dev.heaplab.alloc.contract.AllocatorContract;
import dev.heaplab.plugin.Settings;

/** The contract asks no more of a simple strategy than it declares. This also covers the fixed buffer policy. */
class SizeListsTest extends AllocatorContract {
    @Override
    protected AllocatorPlugin plugin() {
        return new SizeLists();
    }

    @Override
    protected Settings settings() {
        return Settings.defaults().with("tlab.policy", "fixed");
    }
}
