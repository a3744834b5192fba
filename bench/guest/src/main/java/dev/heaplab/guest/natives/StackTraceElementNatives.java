package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.ops.Elements;
import dev.heaplab.guest.runtime.Backtrace;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells out a stack trace. */
@Replaces("java.lang.StackTraceElement")
public final class StackTraceElementNatives {
    private StackTraceElementNatives() {}

    public static void initStackTraceElements(
            int elements, int backtrace, int depth, GuestThread thread, Machine machine) {
        GuestClass type = machine.classes().load("java/lang/StackTraceElement");
        List<Backtrace.Location> locations =
                machine.throwables().decode(backtrace, depth).locations();
        int kept = thread.keep(elements);
        for (int index = 0; index < depth; index++) {
            StackTraceElement frame = locations.get(index).element();
            int element = thread.keep(Elements.getRef(thread.roots[kept], index, thread, machine));
            type.field("lineNumber").setInt(thread.roots[element], frame.getLineNumber());
            set(element, type.field("declaringClass"), frame.getClassName(), thread);
            set(element, type.field("methodName"), frame.getMethodName(), thread);
            set(element, type.field("fileName"), frame.getFileName(), thread);
            set(element, type.field("moduleName"), frame.getModuleName(), thread);
            thread.release(element);
        }
    }

    /** There is no loader's name or module's version to leave out. */
    public static void computeFormat(int self) {}

    private static void set(int element, Field field, @Nullable String text, GuestThread thread) {
        int string = text == null ? Heap.NULL : thread.machine.strings().literal(text, thread);
        field.setRef(thread.mutator, thread.roots[element], string);
    }
}
