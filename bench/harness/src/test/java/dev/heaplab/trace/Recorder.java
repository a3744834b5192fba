package dev.heaplab.trace;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.SplittableRandom;

/** Writes seeded random calls in a format, and keeps its own account of them. */
final class Recorder {
    enum Dialect {
        REP,
        ANDROID,
        MTRACE,
        VALGRIND
    }

    private static final int THREADS = 5;
    private static final String CALLER = "@ ./program:[0x401136] ";

    private final Dialect dialect;
    private final SplittableRandom random;
    private final StringBuilder text = new StringBuilder();
    private final int[] sizes;
    private final byte[] owners;
    private int thread;

    long liveBlocks;
    long liveBytes;
    long peakLiveBytes;
    long remoteFrees;

    /** The first {@code blocks} calls allocate one block each; later ones pick a block at random. */
    Recorder(Dialect dialect, long seed, int blocks) {
        this.dialect = dialect;
        random = new SplittableRandom(seed);
        sizes = new int[blocks];
        owners = new byte[blocks];
    }

    String text(int ops) {
        var out = new StringWriter();
        try {
            write(out, ops);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }

    void write(Writer out, int ops) throws IOException {
        text.append(
                switch (dialect) {
                    case REP -> "20000\n" + sizes.length + "\n" + ops + "\n1\n";
                    case ANDROID -> "";
                    case MTRACE -> "= Start\n";
                    case VALGRIND -> "==4321== Memcheck, a memory error detector\n";
                });
        for (int i = 0; i < ops; i++) {
            call(i < sizes.length ? i : random.nextInt(sizes.length));
            if (text.length() > 1 << 16) {
                out.append(text);
                text.setLength(0);
            }
        }
        if (dialect == Dialect.VALGRIND) {
            text.append("==4321==     in use at exit: " + liveBytes + " bytes in " + liveBlocks + " blocks\n");
        }
        out.append(text);
    }

    private void call(int block) {
        if (dialect == Dialect.ANDROID && random.nextInt(4) == 0) {
            thread = random.nextInt(THREADS);
        }
        int oldSize = sizes[block];
        int size = oldSize == 0 || random.nextInt(8) == 0 ? 1 + random.nextInt(1 << random.nextInt(4, 13)) : 0;
        String address = "0x" + Long.toHexString(0x55d0_0000_0000L + 48L * block);
        if (oldSize == 0) {
            liveBlocks++;
            text.append(malloc(block, address, size));
        } else if (size == 0) {
            liveBlocks--;
            remoteFrees += owners[block] == thread ? 0 : 1;
            text.append(free(block, address));
        } else {
            text.append(realloc(block, address, size));
        }
        text.append('\n');
        sizes[block] = size;
        owners[block] = (byte) thread;
        liveBytes += size - oldSize;
        peakLiveBytes = Math.max(peakLiveBytes, liveBytes);
    }

    private String malloc(int id, String address, int size) {
        return switch (dialect) {
            case REP -> "a " + id + " " + size;
            case ANDROID -> (700 + thread) + ": malloc " + address + " " + size;
            case MTRACE -> CALLER + "+ " + address + " 0x" + Integer.toHexString(size);
            case VALGRIND -> "--4321-- malloc(" + size + ") = " + address;
        };
    }

    private String free(int id, String address) {
        return switch (dialect) {
            case REP -> "f " + id;
            case ANDROID -> (700 + thread) + ": free " + address;
            case MTRACE -> CALLER + "- " + address;
            case VALGRIND -> "--4321-- free(" + address + ")";
        };
    }

    private String realloc(int id, String address, int size) {
        return switch (dialect) {
            case REP -> "r " + id + " " + size;
            case ANDROID -> (700 + thread) + ": realloc " + address + " " + address + " " + size;
            case MTRACE -> CALLER + "< " + address + "\n" + CALLER + "> " + address + " 0x" + Integer.toHexString(size);
            case VALGRIND -> "--4321-- realloc(" + address + "," + size + ") = " + address;
        };
    }
}
