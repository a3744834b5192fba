package dev.heaplab.guest.natives;

import dev.heaplab.guest.flow.NullMessage;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Backtrace;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import java.util.List;

/** The message that says what was null. */
@Replaces("java.lang.NullPointerException")
public final class NullPointerExceptionNatives {
    private NullPointerExceptionNatives() {}

    public static int getExtendedNPEMessage(int self, GuestThread thread, Machine machine) {
        List<Backtrace.Location> trace =
                machine.throwables().traceOf(self, thread).locations();
        return machine.strings()
                .create(
                        trace.isEmpty()
                                ? null
                                : NullMessage.at(
                                        trace.getFirst().method(),
                                        trace.getFirst().bci()),
                        thread);
    }
}
