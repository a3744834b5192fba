package dev.heaplab.heap;

import dev.heaplab.memory.Memory;
import java.util.ArrayList;
import java.util.List;

/** The off-heap tables that a heap and its collector keep beside the objects. */
final class SideTables {
    private final List<Memory> tables = new ArrayList<>();

    synchronized Memory reserve(long bytes) {
        Memory table = Memory.reserve(bytes);
        table.preferHugePages(0, bytes);
        tables.add(table);
        return table;
    }

    synchronized long reservedBytes() {
        return tables.stream().mapToLong(Memory::size).sum();
    }

    synchronized void close() {
        tables.forEach(Memory::close);
    }
}
