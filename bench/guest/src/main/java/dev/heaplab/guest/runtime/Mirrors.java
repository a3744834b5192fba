package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The {@code Class} objects of the guest, each made when it is first asked for. */
public final class Mirrors {
    private final GuestClass type;
    private final Field classId;

    /** The cells of the types that {@code getClass} has met. A race between threads only loses one. */
    private @Nullable Cell[] byType = {};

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

    /** The {@code Class} of the objects whose type has an index, or null until {@link #ofType} has been asked for it. */
    public int known(int typeIndex) {
        @Nullable Cell[] cells = byType;
        Cell cell = typeIndex < cells.length ? cells[typeIndex] : null;
        return cell == null ? Heap.NULL : cell.narrow;
    }

    /** This is a safepoint. */
    public int ofType(int typeIndex, GuestThread thread) {
        Cell cell = thread.machine.statics().constant(thread.machine.classes().ofType(typeIndex));
        @Nullable Cell[] known = byType;
        @Nullable Cell[] cells = typeIndex < known.length ? known : Arrays.copyOf(known, 2 * typeIndex + 1);
        cells[typeIndex] = cell;
        byType = cells;
        return Statics.resolve(cell, thread);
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
