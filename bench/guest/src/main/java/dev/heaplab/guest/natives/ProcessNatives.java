package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.GuestThread;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the guest shares with the host's process: the terminal, the environment and the time zone. */
@Replaces({"java.io.Console", "java.lang.ProcessEnvironment", "java.util.TimeZone"})
public final class ProcessNatives {
    private ProcessNatives() {}

    /** A bit for each of the three standard streams that is a terminal. */
    public static int ttyStatus(GuestThread thread) {
        return IntStream.range(0, 3)
                .map(file -> Libc.call(thread, "isatty", file) << file)
                .sum();
    }

    public static int environ(GuestThread thread) {
        List<byte[]> namesAndValues = System.getenv().entrySet().stream()
                .flatMap(variable -> Stream.of(variable.getKey(), variable.getValue()))
                .map(text -> text.getBytes(Libc.NAMES))
                .toList();
        return Values.create(new Values.Listed("[B", namesAndValues), thread);
    }

    public static int getSystemTimeZoneID(int javaHome, GuestThread thread) {
        return Values.create(ZoneId.systemDefault().getId(), thread);
    }
}
