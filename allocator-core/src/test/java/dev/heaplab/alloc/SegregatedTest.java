package dev.heaplab.alloc;

class SegregatedTest extends BuiltInContract {
    SegregatedTest() {
        super("segregated");
    }
}
