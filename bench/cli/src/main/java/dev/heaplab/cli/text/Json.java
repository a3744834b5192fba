package dev.heaplab.cli.text;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Writes maps, lists, numbers and strings as JSON. */
public final class Json {
    private Json() {}

    public static String of(Object value) {
        return write(JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT), value);
    }

    /** Without line breaks. */
    public static String line(Object value) {
        return write(JSON.std, value);
    }

    private static String write(JSON json, Object value) {
        try {
            return json.asString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
