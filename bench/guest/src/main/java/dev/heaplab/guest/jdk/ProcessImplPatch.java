package dev.heaplab.guest.jdk;

import java.nio.charset.Charset;

/** Starts no process, but names the charset of the environment. */
@Replaces("java.lang.ProcessImpl")
@SuppressWarnings({"NullAway", "unused"})
final class ProcessImplPatch {
    static Charset JNU_CHARSET;

    static {
        JNU_CHARSET = Charset.forName(Vm.property("sun.jnu.encoding"));
    }
}
