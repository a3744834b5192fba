package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Backtrace;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Mirrors;

/** Who is calling. */
@Replaces("jdk.internal.reflect.Reflection")
public final class ReflectionNatives {
    private ReflectionNatives() {}

    public static int getCallerClass(GuestThread thread) {
        return Mirrors.of(
                Backtrace.capture()
                        .visible()
                        .skip(2)
                        .locations()
                        .getFirst()
                        .method()
                        .owner(),
                thread);
    }
}
