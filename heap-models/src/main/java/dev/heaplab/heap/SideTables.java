package dev.heaplab.heap;

import dev.heaplab.memory.Budget;
import dev.heaplab.memory.Memory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The off-heap tables that a heap and its collector keep beside the objects. */
final class SideTables {
    private static final int BLOCK_BYTES = 64 * 1024;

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

    /** Gives the operating system the blocks that hold only zeroes. Nothing may write to a table meanwhile. */
    synchronized void trim() {
        budget.sampleSideTables();
        ByteBuffer zeroes = ByteBuffer.allocate(BLOCK_BYTES);
        for (Memory table : tables) {
            for (long at = 0; at < table.size(); at += BLOCK_BYTES) {
                int bytes = (int) Math.min(BLOCK_BYTES, table.size() - at);
                if (table.residentBytes(at, bytes) > 0 && table.view(at, bytes).equals(zeroes.limit(bytes))) {
                    table.discard(at, bytes);
                }
            }
        }
    }

    synchronized void close() {
        budget.sampleSideTables();
        tables.forEach(Memory::close);
    }
}
