package dev.heaplab.blocks.peer;

import dev.heaplab.blocks.AllocatorPeer;
import dev.heaplab.blocks.Subject;
import java.lang.foreign.MemorySegment;

/** A yardstick: what a workload costs before any allocator is called. */
public final class HarnessAlone implements AllocatorPeer {
    @Override
    public String description() {
        return "No allocator: the cost of the workload's own steps.";
    }

    @Override
    public boolean competes() {
        return false;
    }

    @Override
    public Subject open(int slots) {
        MemorySegment marks = NoAllocator.marksFor(slots);
        return new TableSubject(slots, addresses -> new NoAllocator(addresses, marks));
    }
}
