package dev.heaplab.heap;

import dev.heaplab.memory.Budget;
import dev.heaplab.memory.Memory;
import java.util.ArrayList;
import java.util.List;

/** The off-heap tables that a heap and its collector keep beside the objects. */
final class SideTables {
    private final Budget budget;
    private final List<Memory> tables = new ArrayList<>();

    SideTables(Budget budget) {
        this.budget = budget;
    }

    synchronized Memory reserve(long bytes) {
        Memory table = budget.sideTable(bytes);
        table.preferHugePages(0, bytes);
        tables.add(table);
        return table;
    }

    synchronized void close() {
        budget.sampleSideTables();
        tables.forEach(Memory::close);
    }
}
