package dev.heaplab.guest.jdk;

import java.nio.charset.Charset;

/** Makes the JDK's default console, without a search of the module layer. */
@Replaces("java.io.Console")
@SuppressWarnings({"NullAway", "unused"})
class ConsolePatch {
    static Charset STDIN_CHARSET;
    static Charset STDOUT_CHARSET;

    static native boolean isStdinTty();

    static native boolean isStdoutTty();

    static ConsolePatch instantiateConsole() {
        return isStdinTty() && isStdoutTty() ? new ProxyPatch(new DefaultPatch(STDIN_CHARSET, STDOUT_CHARSET)) : null;
    }

    @Replaces("jdk.internal.io.JdkConsole")
    interface TerminalPatch {}

    @Replaces("jdk.internal.io.JdkConsoleImpl")
    static final class DefaultPatch implements TerminalPatch {
        DefaultPatch(Charset in, Charset out) {}
    }

    @Replaces("java.io.ProxyingConsole")
    static final class ProxyPatch extends ConsolePatch {
        ProxyPatch(TerminalPatch terminal) {}
    }
}
