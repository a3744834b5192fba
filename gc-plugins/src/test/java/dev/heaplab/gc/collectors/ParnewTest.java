package dev.heaplab.gc.collectors;

import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.contract.CollectorContract;
import dev.heaplab.contract.Matrix;

class ParnewTest extends CollectorContract {
    @Override
    protected CollectorPlugin collector() {
        return new Generational.Parnew();
    }

    @Override
    protected Matrix matrix() {
        return BuiltIns.matrix(collector());
    }
}
