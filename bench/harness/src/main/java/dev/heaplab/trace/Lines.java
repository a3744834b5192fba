package dev.heaplab.trace;

import java.io.IOException;
import java.util.Arrays;

/**
 * A cursor over the fields of a text's lines that makes no garbage. Blank lines are skipped, and so are blanks before a
 * field. The line end that follows each line in the buffer stops every scan.
 */
final class Lines {
    private static final int QUOTED_CHARS = 60;
    private static final byte[] DIGITS = new byte[128];

    static {
        Arrays.fill(DIGITS, Byte.MAX_VALUE);
        "0123456789abcdefABCDEF".chars().forEach(c -> DIGITS[c] = (byte) Character.digit(c, 16));
    }

    private final LineBuffer source;
    private final char[] buffer;
    private int at;
    private int end;

    Lines(LineBuffer source) {
        this.source = source;
        buffer = source.buffer();
    }

    long number() {
        return source.number();
    }

    /** Moves to the next line that is not blank, if there is one. */
    boolean next() throws IOException {
        while (source.advance()) {
            at = source.start();
            end = source.end();
            if (!atEnd()) {
                return true;
            }
        }
        return false;
    }

    /** The next character that is not blank, which stays unread; LF or CR at the end of the line. */
    char peek() {
        char c = buffer[at];
        // One space is the usual case, and is cheaper outside a loop.
        if (c == ' ') {
            c = buffer[++at];
        }
        return isBlank(c) ? skipBlanks() : c;
    }

    private char skipBlanks() {
        char c = buffer[at];
        while (isBlank(c)) {
            c = buffer[++at];
        }
        return c;
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t' || c == '\u00a0';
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

    /** As {@link #take(char)}, but only with no blank before it. */
    boolean takeAdjacent(char expected) {
        if (buffer[at] != expected) {
            return false;
        }
        at++;
        return true;
    }

    boolean takeWord(String expected) {
        int before = at;
        if (take(expected) && atBreak()) {
            return true;
        }
        at = before;
        return false;
    }

    /** A place in the current line, for {@link #rewind}. */
    int position() {
        return at;
    }

    void rewind(int position) {
        at = position;
    }

    void skipChar() {
        at = Math.min(at + 1, end);
    }

    void skipWord() {
        peek();
        while (!atBreak()) {
            at++;
        }
    }

    /** Moves behind the last such character of the line, if one lies ahead. */
    boolean skipPastLast(char wanted) {
        for (int i = end - 1; i >= at; i--) {
            if (buffer[i] == wanted) {
                at = i + 1;
                return true;
            }
        }
        return false;
    }

    void skipRest() {
        at = end;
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
        int from = at;
        return checked(digits(), from, 10, 19, what);
    }

    /** The decimal digits at the cursor, however many or few, modulo 2^64. */
    long digits() {
        int i = at;
        long value = 0;
        for (char c = buffer[i]; c >= '0' && c <= '9'; c = buffer[++i]) {
            value = value * 10 + (c - '0');
        }
        at = i;
        return value;
    }

    /** An unsigned 64-bit number, with or without {@code 0x}, or C's {@code (nil)}. */
    long hexadecimal(String what) {
        char first = peek();
        if (first == '0' && (buffer[at + 1] == 'x' || buffer[at + 1] == 'X')) {
            at += 2;
        } else if (first == '(' && take("(nil)")) {
            return 0;
        }
        int from = at;
        int i = from;
        long value = 0;
        for (int digit = digit(buffer[i]); digit < 16; digit = digit(buffer[++i])) {
            value = (value << 4) | digit;
        }
        at = i;
        return checked(value, from, 16, 16, what);
    }

    private static int digit(char c) {
        return c < DIGITS.length ? DIGITS[c] : Byte.MAX_VALUE;
    }

    private long checked(long value, int from, int radix, int safeDigits, String what) {
        return at > from && at - from <= safeDigits ? value : reparse(from, radix, what);
    }

    private long reparse(int from, int radix, String what) {
        try {
            return Long.parseUnsignedLong(new String(buffer, from, at - from), radix);
        } catch (NumberFormatException _) {
            String wanted = at == from ? what : what + " that fits 64 bits";
            at = from;
            throw expected(wanted);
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

    /** A file's text, shortened and made safe for a terminal. */
    static String quote(String text) {
        String shown = text.length() > QUOTED_CHARS ? text.substring(0, QUOTED_CHARS) + "..." : text;
        return "'" + printable(shown.strip()) + "'";
    }

    static String printable(String text) {
        return text.replace('\t', ' ').replaceAll("\\p{C}", "?");
    }
}
