package dev.heaplab.guest;

import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Sizes;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a {@link Guest} runs with, apart from its heap. Each setter changes this object and returns it. */
public final class GuestOptions {
    public static final long MIN_STACK_BYTES = 32 * Sizes.KIB;
    public static final long MAX_STACK_BYTES = Sizes.GIB;

    final List<Path> classPath;
    final Map<String, String> properties = new HashMap<>();
    InputStream in = System.in;
    PrintStream out = System.out;
    PrintStream err = System.err;
    long stackBytes = Sizes.MIB;
    long methodAreaBytes = Long.MAX_VALUE;
    boolean permanentGeneration;
    long directBytes = -1;
    boolean assertions;
    boolean escapeAnalysis = true;
    int hotCalls = 2000;

    @Nullable
    LineListener listener;

    /** The folders and jars that have the program's classes. */
    public GuestOptions(List<Path> classPath) {
        this.classPath = List.copyOf(classPath);
    }

    public GuestOptions streams(InputStream input, PrintStream output, PrintStream errors) {
        in = input;
        out = output;
        err = errors;
        return this;
    }

    /** As {@code -Dname=value}. */
    public GuestOptions property(String name, String value) {
        properties.put(name, value);
        return this;
    }

    /** As {@code -ea}. */
    public GuestOptions assertions(boolean enabled) {
        assertions = enabled;
        return this;
    }

    /** As {@code -XX:±DoEscapeAnalysis}; it is on by default. */
    public GuestOptions escapeAnalysis(boolean enabled) {
        escapeAnalysis = enabled;
        return this;
    }

    /** How many calls make a method hot, so that it is translated again with what they have shown. */
    public GuestOptions hotCalls(int calls) {
        if (calls < 0) {
            throw new ConfigurationException("A number of calls cannot be " + calls + ".");
        }
        hotCalls = calls;
        return this;
    }

    /** As {@code -Xss}. */
    public GuestOptions stackBytes(long bytes) {
        if (bytes < MIN_STACK_BYTES || bytes > MAX_STACK_BYTES) {
            throw new ConfigurationException("A stack must have %s to %s bytes, not %s."
                    .formatted(Sizes.format(MIN_STACK_BYTES), Sizes.format(MAX_STACK_BYTES), Sizes.format(bytes)));
        }
        stackBytes = bytes;
        return this;
    }

    /** As {@code -XX:MaxMetaspaceSize}: a bound on the classes. By default there is none. */
    public GuestOptions maxMetaspaceBytes(long bytes) {
        methodAreaBytes = bytes;
        permanentGeneration = false;
        return this;
    }

    /** As {@code -XX:MaxPermSize}: a bound on the classes and the interned strings together. */
    public GuestOptions maxPermBytes(long bytes) {
        methodAreaBytes = bytes;
        permanentGeneration = true;
        return this;
    }

    /** As {@code -XX:MaxDirectMemorySize}; by default the heap's maximum. */
    public GuestOptions maxDirectBytes(long bytes) {
        directBytes = bytes;
        return this;
    }

    /** Makes the program's own methods keep their whole frames, which is slow, and tells a listener of each line. */
    public GuestOptions listener(LineListener value) {
        listener = value;
        return this;
    }
}
