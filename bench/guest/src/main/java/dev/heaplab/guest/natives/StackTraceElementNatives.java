package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Backtrace;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.heap.ArrayType;
import java.util.List;

/** Spells out a stack trace. */
@Replaces("java.lang.StackTraceElement")
public final class StackTraceElementNatives {
    private StackTraceElementNatives() {}

    public static void initStackTraceElements(
            int elements, int backtrace, int depth, GuestThread thread, Machine machine) {
        List<Backtrace.Location> locations =
                machine.throwables().decode(backtrace, depth).locations();
        ArrayType type = machine.classOf(elements).arrayType();
        int kept = thread.keep(elements);
        for (int index = 0; index < depth; index++) {
            Values.fill(type.getRef(thread.mutator, thread.roots[kept], index), describe(locations.get(index)), thread);
        }
    }

    /** There is no loader's name or module's version to leave out. */
    public static void computeFormat(int self) {}

    static Values.Instance describe(Backtrace.Location location) {
        StackTraceElement frame = location.element();
        return new Values.Instance("java/lang/StackTraceElement")
                .with("lineNumber", frame.getLineNumber())
                .with("declaringClass", frame.getClassName())
                .with("methodName", frame.getMethodName())
                .with("fileName", frame.getFileName())
                .with("moduleName", frame.getModuleName());
    }
}
