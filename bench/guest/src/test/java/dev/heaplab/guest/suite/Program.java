package dev.heaplab.guest.suite;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** A program of the suite. The folder of its source says what it needs. */
record Program(Path source) {
    /** What a program that runs alone is given. */
    static final List<String> ARGUMENTS = List.of("first", "", "two words");

    static byte[] input() {
        return "12 -30000000000\r\n2.5e3 caf\u00e9\n\nno newline".getBytes(StandardCharsets.UTF_8);
    }

    String name() {
        return source.getFileName().toString().replace(".java", "");
    }

    /** Whether it reads input or ends its virtual machine. The others return from main, and share one. */
    boolean runsAlone() {
        return topic().endsWith("process");
    }

    boolean needsCollection() {
        return topic().equals("collection");
    }

    boolean isThreaded() {
        return topic().startsWith("threads");
    }

    String topic() {
        return source.getParent().getFileName().toString();
    }

    @Override
    public String toString() {
        return topic() + "/" + name();
    }
}
