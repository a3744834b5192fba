package dev.heaplab.trace;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Reads the calls and the results in a valgrind log, and pairs those of one process. */
final class ValgrindCalls {
    /** At most one call a thread is open, and valgrind runs 500 threads unless told otherwise. */
    private static final int MAX_INTERRUPTED = 512;

    enum Piece {
        NONE,
        LEAVES_LINE_OPEN,
        ENDS_LINE
    }

    private enum Kind {
        MALLOC,
        CALLOC,
        REALLOC,
        MEMALIGN,
        /** {@code posix_memalign} or {@code aligned_alloc}, for which some versions log no result. */
        QUIET_MEMALIGN
    }

    /** The argument is the old address of a realloc, or an alignment. */
    private record Call(Kind kind, long argument, long sizeBytes) {}

    private final TraceBuilder trace;
    private final ArrayDeque<Call> interrupted = new ArrayDeque<>();
    private @Nullable Call latest;
    private long givenUp;

    ValgrindCalls(TraceBuilder trace) {
        this.trace = trace;
    }

    /** Takes the piece at the cursor, if there is one. It is kept if it is by the process that is replayed. */
    Piece read(Lines line, boolean kept) {
        int start = line.position();
        Piece piece = line.peek() == '=' ? result(line, kept) : call(line, kept);
        if (piece == Piece.NONE) {
            line.rewind(start);
        }
        return piece;
    }

    boolean awaitsResult() {
        return latest != null && latest.kind != Kind.QUIET_MEMALIGN;
    }

    /** Counts the calls of threads that were still in one when the program ended. */
    void finish() {
        for (int open = interrupted.size() + (latest == null ? 0 : 1); open > 0; open--) {
            trace.idleCall(Quirk.MISSING_RESULT);
        }
    }

    private Piece result(Lines line, boolean kept) {
        line.expect('=');
        if (line.take("0x")) {
            long address = line.hexadecimal("a pointer");
            line.expectEnd();
            if (kept) {
                complete(address);
            }
            return Piece.ENDS_LINE;
        }
        // A decimal result is a usable size, or the end of a realloc that has been read as a free.
        if (!line.atDigit()) {
            return Piece.NONE;
        }
        line.digits();
        line.expectEnd();
        return Piece.ENDS_LINE;
    }

    private Piece call(Lines line, boolean kept) {
        Call call;
        if (line.take("malloc(")) {
            call = allocation(line, Kind.MEMALIGN);
        } else if (line.take("free(") || takeName(line, "_Zd")) {
            return free(line, kept);
        } else if (takeName(line, "_Zn")) {
            call = allocation(line, Kind.MEMALIGN);
        } else if (line.take("realloc(")) {
            call = new Call(Kind.REALLOC, line.hexadecimal("a pointer"), nextNumber(line, ""));
        } else if (line.take("calloc(")) {
            return beginArray(line, Kind.CALLOC, 0, line.decimal("a count"), kept);
        } else {
            return rareCall(line, kept);
        }
        return begin(line, call, kept);
    }

    private Piece rareCall(Lines line, boolean kept) {
        if (line.take("memalign(") || line.take("__builtin_new(") || line.take("__builtin_vec_new(")) {
            return begin(line, allocation(line, Kind.MEMALIGN), kept);
        } else if (line.take("posix_memalign(") || line.take("aligned_alloc(")) {
            return begin(line, allocation(line, Kind.QUIET_MEMALIGN), kept);
        } else if (line.take("reallocarray(")) {
            return beginArray(line, Kind.REALLOC, line.hexadecimal("a pointer"), nextNumber(line, ""), kept);
        } else if (takeName(line, "free_")
                || line.take("cfree(")
                || line.take("__builtin_delete(")
                || line.take("__builtin_vec_delete(")) {
            return free(line, kept);
        } else if (line.take("malloc_usable_size(")) {
            line.hexadecimal("a pointer");
            line.expect(')');
            return Piece.LEAVES_LINE_OPEN;
        }
        return line.take("mallinfo()") || line.take("mallinfo2()") ? Piece.ENDS_LINE : Piece.NONE;
    }

    /** Takes a name that starts like this, and its opening parenthesis. */
    private static boolean takeName(Lines line, String start) {
        if (!line.take(start)) {
            return false;
        }
        while (!line.takeAdjacent('(')) {
            if (line.atBreak()) {
                throw line.expected("'('");
            }
            line.skipChar();
        }
        return true;
    }

    /** The arguments {@code N}, {@code size N, al A} or {@code al A, size N}. */
    private static Call allocation(Lines line, Kind aligned) {
        if (line.atDigit()) {
            return new Call(Kind.MALLOC, 0, line.decimal("a size"));
        }
        if (line.take("size")) {
            long sizeBytes = line.decimal("a size");
            return new Call(aligned, nextNumber(line, "al"), sizeBytes);
        }
        if (!line.take("alignment") && !line.take("al")) {
            throw line.expected("a size");
        }
        return new Call(aligned, line.decimal("an alignment"), nextNumber(line, "size"));
    }

    private static long nextNumber(Lines line, String label) {
        line.expect(',');
        if (!line.take(label)) {
            throw line.expected("'" + label + "'");
        }
        return line.decimal("a number");
    }

    private Piece begin(Lines line, Call call, boolean kept) {
        return begin(line, call, false, kept);
    }

    private Piece beginArray(Lines line, Kind kind, long oldAddress, long count, boolean kept) {
        long elementBytes = nextNumber(line, "");
        boolean overflows = Math.unsignedMultiplyHigh(count, elementBytes) != 0;
        return begin(line, new Call(kind, oldAddress, count * elementBytes), overflows, kept);
    }

    private Piece begin(Lines line, Call call, boolean overflows, boolean kept) {
        line.expect(')');
        if (!kept) {
            trace.skipCall();
            return Piece.LEAVES_LINE_OPEN;
        }
        if (call.kind == Kind.MALLOC) {
            takeRealloc(0, call.sizeBytes);
        }
        interruptLatest();
        if (overflows) {
            // Valgrind returns before it logs an address.
            trace.failedCall();
        } else {
            latest = call;
        }
        return Piece.LEAVES_LINE_OPEN;
    }

    private Piece free(Lines line, boolean kept) {
        long address = line.hexadecimal("a pointer");
        line.expect(')');
        line.expectEnd();
        if (!kept) {
            trace.skipCall();
        } else if (address != 0 && takeRealloc(address, 0)) {
            trace.realloc(0, address, 0);
        } else {
            interruptLatest();
            trace.free(address);
        }
        return Piece.ENDS_LINE;
    }

    /** A realloc of null goes on to call malloc, and one to size 0 free, and both calls are logged. */
    private boolean takeRealloc(long oldAddress, long sizeBytes) {
        if (latest == null && interrupted.isEmpty()) {
            return false;
        }
        var realloc = new Call(Kind.REALLOC, oldAddress, sizeBytes);
        if (realloc.equals(latest)) {
            latest = null;
            return true;
        }
        return interrupted.remove(realloc);
    }

    private void interruptLatest() {
        Call call = latest;
        if (call == null) {
            return;
        }
        latest = null;
        if (call.kind == Kind.QUIET_MEMALIGN) {
            givenUp++;
            trace.idleCall(Quirk.MISSING_RESULT);
        } else if (interrupted.size() == MAX_INTERRUPTED) {
            throw BadTrace.pastLimit(MAX_INTERRUPTED, "calls that wait for their results");
        } else {
            interrupted.add(call);
            trace.tolerate(Quirk.INTERRUPTED_CALL);
        }
    }

    private void complete(long address) {
        Call call = latest != null ? latest : interrupted.poll();
        latest = null;
        if (call == null) {
            if (--givenUp < 0) {
                throw new BadTrace("a result with no call before it");
            }
            return;
        }
        switch (call.kind) {
            case MALLOC -> trace.malloc(address, call.sizeBytes);
            case CALLOC -> trace.calloc(address, 1, call.sizeBytes);
            case REALLOC -> trace.realloc(address, call.argument, call.sizeBytes);
            case MEMALIGN, QUIET_MEMALIGN -> trace.memalign(address, call.argument, call.sizeBytes);
        }
    }
}
