package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import org.jspecify.annotations.Nullable;

/** The {@code Class} objects of the guest, each made when it is first asked for. */
public final class Mirrors {
    private final GuestClass type;
    private final Field classId;

    Mirrors(Classes classes) {
        this.type = classes.load("java/lang/Class");
        this.classId = type.field("classId");
    }

    /** The {@code Class} of a type, or null for null. This is a safepoint. */
    public static int of(@Nullable GuestClass mirrored, GuestThread thread) {
        return mirrored == null
                ? Heap.NULL
                : Statics.resolve(thread.machine.statics().constant(mirrored), thread);
    }

    /** The type that a {@code Class} stands for. */
    public static GuestClass typeOf(int mirror, Machine machine) {
        return machine.classes()
                .byId(machine.memory()
                        .getInt(machine.address(mirror)
                                + machine.mirrors().classId.offset()));
    }

    int create(GuestClass mirrored, GuestThread thread) {
        int component = thread.keep(mirrored.isArray() ? of(mirrored.component(), thread) : Heap.NULL);
        int mirror = Allocation.object(type.objectType(), thread);
        type.field("componentType").setRef(thread.mutator, mirror, thread.release(component));
        type.field("modifiers").setChar(mirror, (char) mirrored.modifiers());
        type.field("primitive").setBoolean(mirror, mirrored.isPrimitive());
        classId.setInt(mirror, mirrored.id());
        return mirror;
    }
}
