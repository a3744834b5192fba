package dev.heaplab.alloc;

class NextFitTest extends BuiltInContract {
    NextFitTest() {
        super("next-fit");
    }
}
