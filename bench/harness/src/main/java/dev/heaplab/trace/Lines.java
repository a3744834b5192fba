package dev.heaplab.trace;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.function.LongSupplier;

/**
 * A cursor over the lines of a text that makes no garbage. Lines end with LF, CRLF or CR; blank ones are skipped, and so
 * are blanks before a field. The current line is always followed by a line end in the buffer, which stops every scan.
 */
final class Lines {
    private static final int READ_CHARS = 1 << 15;
    private static final int QUOTED_CHARS = 60;
    private static final byte[] DIGITS = new byte[128];

    static {
        Arrays.fill(DIGITS, Byte.MAX_VALUE);
        "0123456789abcdefABCDEF".chars().forEach(c -> DIGITS[c] = (byte) Character.digit(c, 16));
    }

    private final Reader reader;
    private final int maxLineChars;
    private final LongSupplier maxChars;
    private final char[] buffer;
    private long charsRead;
    private int filled;
    private boolean exhausted;
    private long number;
    private int start;
    private int at;
    private int end = -1;

    Lines(Reader reader, int maxLineChars, LongSupplier maxChars) {
        this.reader = reader;
        this.maxLineChars = maxLineChars;
        this.maxChars = maxChars;
        buffer = new char[maxLineChars + READ_CHARS + 1];
    }

    /** The current line, counted from 1. After the end, the last line. */
    long number() {
        return Math.max(1, number);
    }

    /** Moves to the next line that is not blank, if there is one. */
    boolean next() throws IOException {
        while (advance()) {
            if (!atEnd()) {
                return true;
            }
        }
        return false;
    }

    private boolean advance() throws IOException {
        boolean afterReturn = end >= 0 && buffer[end] == '\r';
        start = end + 1;
        number++;
        if (start >= filled && !refill()) {
            number--;
            at = end = start = filled;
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
        at = start;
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

    /** The next character that is not blank, which stays unread; LF or CR at the end of the line. */
    char peek() {
        char c = buffer[at];
        while (c == ' ' || c == '\t' || c == '\u00a0') {
            c = buffer[++at];
        }
        return c;
    }

    boolean atEnd() {
        peek();
        return at == end;
    }

    boolean atDigit() {
        char c = peek();
        return c >= '0' && c <= '9';
    }

    /** Whether the cursor stands on a blank or at the end of the line. */
    boolean atBreak() {
        return buffer[at] <= ' ' || buffer[at] == '\u00a0';
    }

    boolean take(char expected) {
        if (peek() != expected) {
            return false;
        }
        at++;
        return true;
    }

    boolean take(String expected) {
        peek();
        for (int i = 0; i < expected.length(); i++) {
            if (buffer[at + i] != expected.charAt(i)) {
                return false;
            }
        }
        at += expected.length();
        return true;
    }

    void expect(char expected) {
        if (!take(expected)) {
            throw expected("'" + expected + "'");
        }
    }

    void expectEnd() {
        if (!atEnd()) {
            throw expected("the end of the line");
        }
    }

    /** An unsigned 64-bit number. */
    long decimal(String what) {
        peek();
        int i = at;
        long value = 0;
        for (char c = buffer[i]; c >= '0' && c <= '9'; c = buffer[++i]) {
            value = value * 10 + (c - '0');
        }
        return endNumber(i, value, 10, 19, what);
    }

    /** An unsigned 64-bit number, with or without {@code 0x}, or C's {@code (nil)}. */
    long hexadecimal(String what) {
        char first = peek();
        if (first == '0' && (buffer[at + 1] == 'x' || buffer[at + 1] == 'X')) {
            at += 2;
        } else if (first == '(' && take("(nil)")) {
            return 0;
        }
        int i = at;
        long value = 0;
        for (int digit = digit(buffer[i]); digit < 16; digit = digit(buffer[++i])) {
            value = (value << 4) | digit;
        }
        return endNumber(i, value, 16, 16, what);
    }

    private static int digit(char c) {
        return c < DIGITS.length ? DIGITS[c] : Byte.MAX_VALUE;
    }

    private long endNumber(int stop, long value, int radix, int safeDigits, String what) {
        if (stop == at) {
            throw expected(what);
        }
        long checked = stop - at > safeDigits ? parseLongNumber(stop, radix, what) : value;
        at = stop;
        return checked;
    }

    private long parseLongNumber(int stop, int radix, String what) {
        try {
            return Long.parseUnsignedLong(new String(buffer, at, stop - at), radix);
        } catch (NumberFormatException _) {
            throw expected(what + " that fits 64 bits");
        }
    }

    /** The rest of the line, which stays unread. */
    String rest() {
        peek();
        return new String(buffer, at, end - at);
    }

    BadTrace expected(String what) {
        String found = atEnd() ? "the end of the line" : quote(rest());
        return new BadTrace("expected " + what + ", found " + found);
    }

    /** A file's text, cut short and made safe for a terminal. */
    static String quote(String text) {
        String shown = text.length() > QUOTED_CHARS ? text.substring(0, QUOTED_CHARS) + "..." : text;
        return "'" + shown.strip().replace('\t', ' ').replaceAll("\\p{C}", "?") + "'";
    }
}
