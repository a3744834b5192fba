package dev.heaplab.blocks.trial;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentSkipListSet;

/**
 * Measures how far a subject has raised the process's resident memory, from {@code /proc/self/smaps}. The Java heap and
 * the JIT grow by more than many workloads hold, so an anonymous mapping counts only if it is new or holds a block.
 */
final class ResidentMemory {
    /** The growth in all, and the part of the counted mappings that is in transparent huge pages. */
    record Growth(long bytes, double hugePageShare) {}

    private record Mapping(long start, long end, long residentBytes, long hugeBytes) {
        long overlap(Mapping other) {
            return Math.max(0, Math.min(end, other.end) - Math.max(start, other.start));
        }
    }

    private static final int BLOCKS_SAMPLED = 1024;

    private final List<Mapping> before = anonymousMappings();

    /** The slots that a peer's table needs beyond those of the pattern. */
    static int spareSlots(int threads) {
        return threads;
    }

    /** The growth since this object was made. */
    Growth growth(Session session) {
        NavigableSet<Long> blocks = someBlocks(session);
        long grown = 0;
        long resident = 0;
        long huge = 0;
        for (Mapping now : anonymousMappings()) {
            long oldLength = 0;
            double oldResident = 0;
            for (Mapping old : before) {
                oldLength += now.overlap(old);
                oldResident += (double) old.residentBytes * now.overlap(old) / (old.end - old.start);
            }
            if (oldLength < now.end - now.start
                    || !blocks.subSet(now.start, now.end).isEmpty()) {
                grown += now.residentBytes - (long) oldResident;
                resident += now.residentBytes;
                huge += now.hugeBytes;
            }
        }
        return new Growth(Math.max(0, grown), (double) huge / resident);
    }

    /** The addresses of a sample of the live blocks, and of one new block from each thread's own arena. */
    private static NavigableSet<Long> someBlocks(Session session) {
        NavigableSet<Long> addresses = new ConcurrentSkipListSet<>();
        if (session.subject() instanceof HeapSubject) {
            return addresses; // Its memory is a new mapping.
        }
        int slots = session.pattern().slots();
        session.crew().each((thread, blocks) -> {
            for (int slot = 0; thread == 0 && slot < slots; slot += 1 + slots / BLOCKS_SAMPLED) {
                addresses.add(blocks.address(slot));
            }
            int spare = slots + thread;
            blocks.allocate(spare, 1);
            addresses.add(blocks.address(spare));
            blocks.free(spare);
            return 0;
        });
        return addresses;
    }

    private static List<Mapping> anonymousMappings() {
        List<Mapping> mappings = new ArrayList<>();
        String[] header = {};
        long residentBytes = 0;
        for (String line : smaps()) {
            if (!Character.isUpperCase(line.charAt(0))) {
                header = line.split(" ", 6);
            } else if (line.startsWith("Rss:")) {
                residentBytes = bytes(line);
            } else if (line.startsWith("AnonHugePages:") && header[4].equals("0")) { // No inode.
                String[] range = header[0].split("-", 2);
                long start = Long.parseUnsignedLong(range[0], 16);
                mappings.add(new Mapping(start, Long.parseUnsignedLong(range[1], 16), residentBytes, bytes(line)));
            }
        }
        return mappings;
    }

    private static long bytes(String line) {
        return 1024
                * Long.parseLong(line.substring(line.indexOf(':') + 1, line.length() - " kB".length())
                        .strip());
    }

    private static List<String> smaps() {
        try {
            return Files.readAllLines(Path.of("/proc/self/smaps"), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
