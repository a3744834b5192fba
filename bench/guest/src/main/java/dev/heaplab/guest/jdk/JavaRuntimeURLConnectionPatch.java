package dev.heaplab.guest.jdk;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reads a {@code jrt:} URL through the host. */
@Replaces("sun.net.www.protocol.jrt.JavaRuntimeURLConnection")
@SuppressWarnings({"NullAway", "unused"})
final class JavaRuntimeURLConnectionPatch {
    static Object reader;
    String module;
    String name;

    static {
        reader = null;
    }

    void connect() throws IOException {
        getInputStream().close();
    }

    InputStream getInputStream() throws IOException {
        if (name == null) {
            throw new IOException("cannot connect to jrt:/" + (module == null ? "" : module));
        }
        byte[] content = Jdk.moduleFile(module, name);
        if (content == null) {
            throw new IOException(module + "/" + name + " not found");
        }
        return new ByteArrayInputStream(content);
    }

    long getContentLengthLong() {
        byte[] content = name == null ? null : Jdk.moduleFile(module, name);
        return content == null ? -1 : content.length;
    }
}
