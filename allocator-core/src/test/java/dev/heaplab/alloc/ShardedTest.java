package dev.heaplab.alloc;

class ShardedTest extends BuiltInContract {
    ShardedTest() {
        super("sharded");
    }
}
