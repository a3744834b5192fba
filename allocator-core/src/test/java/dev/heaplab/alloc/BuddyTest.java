package dev.heaplab.alloc;

class BuddyTest extends BuiltInContract {
    BuddyTest() {
        super("buddy");
    }
}
