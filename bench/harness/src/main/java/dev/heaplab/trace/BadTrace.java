package dev.heaplab.trace;

import java.util.Locale;

/** Why a trace is refused. {@link Traces} adds the file and the line. */
final class BadTrace extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadTrace(String cause) {
        super(cause);
    }

    static BadTrace pastLimit(long limit, String what) {
        return new BadTrace(String.format(Locale.ROOT, "past the limit of %,d %s", limit, what));
    }
}
