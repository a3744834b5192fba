package dev.heaplab.gc.collectors;

import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.contract.CollectorContract;

class SemispaceTest extends CollectorContract {
    @Override
    protected CollectorPlugin collector() {
        return new Semispace();
    }
}
