package dev.heaplab.alloc;

class BumpTest extends BuiltInContract {
    BumpTest() {
        super("bump");
    }
}
