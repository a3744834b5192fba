package dev.heaplab.alloc;

class TlsfTest extends BuiltInContract {
    TlsfTest() {
        super("tlsf");
    }
}
