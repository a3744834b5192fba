package dev.heaplab.alloc;

class FirstFitTest extends BuiltInContract {
    FirstFitTest() {
        super("first-fit");
    }
}
