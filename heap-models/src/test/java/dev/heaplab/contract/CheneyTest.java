package dev.heaplab.contract;

import dev.heaplab.collector.CollectorPlugin;

/** The faulty collectors differ from this sound one by their fault alone. */
class CheneyTest extends CollectorContract {
    @Override
    protected CollectorPlugin collector() {
        return new Cheney();
    }
}
