package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.ops.Elements;
import dev.heaplab.guest.runtime.Allocation;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Mirrors;
import java.util.Arrays;

/** Arrays whose type is known only at run time. */
@Replaces("java.lang.reflect.Array")
public final class ArrayNatives {
    private ArrayNatives() {}

    public static int getLength(int array, Machine machine) {
        if (!machine.classOf(array).isArray()) {
            throw Fault.of(IllegalArgumentException.class, "Argument is not an array");
        }
        return machine.length(array);
    }

    public static int newArray(int component, int length, GuestThread thread, Machine machine) {
        return Allocation.array(length, arrayOf(component, 1, machine).arrayType(), thread);
    }

    public static int multiNewArray(int component, int dimensions, GuestThread thread, Machine machine) {
        int[] lengths = new int[machine.length(dimensions)];
        Arrays.setAll(lengths, index -> Elements.getInt(dimensions, index, machine.access()));
        return Allocation.nestedArrays(lengths, arrayOf(component, lengths.length, machine), thread);
    }

    private static GuestClass arrayOf(int component, int dimensions, Machine machine) {
        GuestClass type = Mirrors.typeOf(component, machine);
        if (type.descriptor().equals("V") || dimensions == 0 || type.name().lastIndexOf('[') + dimensions >= 255) {
            throw Fault.of(IllegalArgumentException.class, null);
        }
        return machine.classes().load("[".repeat(dimensions) + type.descriptor());
    }
}
