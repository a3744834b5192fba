package org.example;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.contract.AllocatorContract;

class SmallestBinTest extends AllocatorContract {
    @Override
    protected AllocatorPlugin plugin() {
        return new SmallestBin();
    }
}
