package dev.heaplab.alloc;

class BestFitTest extends BuiltInContract {
    BestFitTest() {
        super("best-fit");
    }
}
