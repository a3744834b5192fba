package dev.heaplab.trace;

import java.io.IOException;
import java.io.Reader;
import java.util.function.LongSupplier;

/**
 * Finds the lines of a text in place, within limits on a line and on the whole. Lines end with LF, CRLF or CR. The
 * current line is always followed by a line end in the buffer, the last one too.
 */
final class LineBuffer {
    private static final int READ_CHARS = 1 << 15;

    private final Reader reader;
    private final int maxLineChars;
    private final LongSupplier maxChars;
    private final char[] buffer;
    private long charsRead;
    private int filled;
    private boolean exhausted;
    private long number;
    private int start;
    private int end = -1;

    LineBuffer(Reader reader, int maxLineChars, LongSupplier maxChars) {
        this.reader = reader;
        this.maxLineChars = maxLineChars;
        this.maxChars = maxChars;
        buffer = new char[maxLineChars + READ_CHARS + 1];
    }

    /** The current line, counted from 1. After the end, the last line. */
    long number() {
        return Math.max(1, number);
    }

    char[] buffer() {
        return buffer;
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    /** Moves to the next line, if there is one. */
    boolean advance() throws IOException {
        boolean afterReturn = end >= 0 && buffer[end] == '\r';
        start = end + 1;
        number++;
        if (start >= filled && !refill()) {
            number--;
            end = start = filled;
            return false;
        }
        if (afterReturn && buffer[start] == '\n') {
            end = start;
            number--;
            return advance();
        }
        int length = lineEnd(start) - start;
        while (start + length == filled && length <= maxLineChars && refill()) {
            length = lineEnd(start + length) - start;
        }
        if (length > maxLineChars) {
            throw BadTrace.pastLimit(maxLineChars, "characters in a line");
        }
        end = start + length;
        return true;
    }

    private int lineEnd(int from) {
        char[] text = buffer;
        for (int i = from; i < text.length; i++) {
            char c = text[i];
            if (c <= '\r' && (c == '\n' || c == '\r')) {
                return i;
            }
        }
        throw new IllegalStateException("the buffer does not end with a line end");
    }

    /** Reads more text behind the unfinished line, which moves to the front. */
    private boolean refill() throws IOException {
        if (exhausted) {
            return false;
        }
        if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, filled - start);
            filled -= start;
            start = 0;
        }
        int count = reader.read(buffer, filled, READ_CHARS);
        exhausted = count < 0;
        if (!exhausted) {
            filled += count;
            charsRead += count;
        }
        buffer[filled] = '\n';
        if (charsRead > maxChars.getAsLong()) {
            throw BadTrace.pastLimit(maxChars.getAsLong(), "characters for the ops so far");
        }
        return !exhausted;
    }
}
