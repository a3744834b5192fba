package dev.heaplab.cli.check;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Base64;

/** Values as lines of text, which stand out from whatever else a JVM prints. */
final class Wire {
    static final String PREFIX = "heaplab-check:";
    /** Missing from a line that the end of a JVM cut short. */
    static final String SUFFIX = ";";

    private Wire() {}

    static String encode(Serializable value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return PREFIX + Base64.getEncoder().encodeToString(bytes.toByteArray()) + SUFFIX;
    }

    static <T> T decode(String line, Class<T> type) throws IOException {
        byte[] bytes = Base64.getDecoder().decode(line.substring(PREFIX.length(), line.length() - SUFFIX.length()));
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return type.cast(in.readObject());
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }
}
