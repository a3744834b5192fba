package dev.heaplab.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What this whole process holds. */
public final class ProcessMemory {
    /** HotSpot's serial collector may leave dead objects in place, in all but every fourth full collection. */
    private static final int COLLECTIONS_TO_COMPACT = 4;

    private ProcessMemory() {}

    /** Resident memory that no file backs. */
    public static long residentBytes() {
        return total("Anonymous:");
    }

    /** The part of that in transparent huge pages. */
    public static long hugePageBytes() {
        return total("AnonHugePages:");
    }

    /** Collects the Java heap. The result is as the collector saw it, so that nothing allocated since is counted. */
    public static long liveJavaHeapBytes() {
        List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < COLLECTIONS_TO_COMPACT; i++) {
            System.gc();
            long usedBytes = pools.stream()
                    .filter(pool -> pool.getType() == MemoryType.HEAP)
                    .map(MemoryPoolMXBean::getCollectionUsage)
                    .mapToLong(usage -> usage == null ? 0 : usage.getUsed())
                    .sum();
            least = Math.min(least, usedBytes);
        }
        return least;
    }

    private static long total(String label) {
        try {
            return Files.readAllLines(Path.of("/proc/self/smaps_rollup")).stream()
                    .filter(line -> line.startsWith(label))
                    .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
