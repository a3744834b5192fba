package dev.heaplab.cli;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;

/** One call of the command in this JVM. */
record Invocation(int status, String out, String err) {
    /** The words of {@code line}, and then arguments that may hold spaces. */
    static Invocation of(String line, Object... more) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] arguments = Stream.concat(Arrays.stream(line.split(" ", -1)), Arrays.stream(more))
                .map(Object::toString)
                .toArray(String[]::new);
        int status = Heaplab.commandLine(arguments)
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
        return new Invocation(status, out.toString(), err.toString());
    }

    Map<String, Object> json() throws IOException {
        return JSON.std.mapFrom(out);
    }
}
