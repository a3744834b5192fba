package dev.heaplab.blocks.peer;

import dev.heaplab.blocks.AllocatorPeer;
import dev.heaplab.blocks.Subject;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** A yardstick: the least that any allocator in C can cost from Java. The function called is {@code labs}. */
public final class EmptyDowncall implements AllocatorPeer {
    @Override
    public String description() {
        return "No allocator: the workload's own steps, and one empty FFM downcall an op.";
    }

    @Override
    public boolean competes() {
        return false;
    }

    @Override
    public Subject open(int slots) {
        MemorySegment marks = NoAllocator.marksFor(slots);
        return new TableSubject(slots, addresses -> new Handle(addresses, marks));
    }

    private static final class Handle extends NoAllocator {
        private static final MethodHandle LABS = new NativeLibrary(NativeLibrary.libc()).function("labs", 1);

        Handle(long[] addresses, MemorySegment marks) {
            super(addresses, marks);
        }

        @Override
        long call(long address) {
            return Malloc.call(LABS, address);
        }
    }
}
