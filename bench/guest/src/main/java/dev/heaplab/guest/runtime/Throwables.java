package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Heap;
import java.lang.constant.ConstantDescs;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns faults into objects, and keeps stack traces in them: an {@code int[]} with a method and a bci for each frame. */
public final class Throwables {
    private static final int SPARE_DEPTH = 32;
    private static final int MESSAGE_IS_FINAL = 2;
    private static final String OUT_OF_MEMORY = Descriptors.internalName(OutOfMemoryError.class);

    private final Classes classes;
    private final Statics statics;
    private final GuestClass throwable;
    private final ArrayType ints;

    /** The error for when there is no room to make one. */
    private final Cell spare;

    private volatile @Nullable Fault lastSpared;

    Throwables(Classes classes, Statics statics) {
        this.classes = classes;
        this.statics = statics;
        this.throwable = classes.load("java/lang/Throwable");
        this.ints = classes.load("[I").arrayType();
        this.spare = statics.constant(this);
    }

    /** Makes the error that a full heap will need. */
    public void prepare(GuestThread thread) {
        Backtrace empty = new Backtrace(List.of());
        int error = thread.keep(construct(new Fault(OUT_OF_MEMORY, "Java heap space", empty, null), Heap.NULL, thread));
        int room = Allocation.array(2 * SPARE_DEPTH, ints, thread);
        spare.narrow = thread.release(error);
        throwable.field("backtrace").setRef(thread.mutator, spare.narrow, room);
    }

    /** The object for an exception that has reached a handler. This is a safepoint. */
    public static int caught(GuestException exception, GuestThread thread) {
        if (exception instanceof Fault fault) {
            Fault reason = fault.reason();
            return thread.machine
                    .throwables()
                    .create(fault, reason == null ? Heap.NULL : caught(reason, thread), thread);
        }
        int ref = thread.thrown;
        thread.thrown = Heap.NULL;
        return ref;
    }

    /** Records the stack in a throwable, without the frames that are constructing it. This is a safepoint. */
    public int fillInStackTrace(int ref, GuestThread thread) {
        Backtrace trace = thread.presetTrace != null
                ? thread.presetTrace
                : below(thread.machine.classOf(ref), Backtrace.capture());
        thread.presetTrace = null;
        List<Backtrace.Location> locations = trace.visible().locations();
        int kept = thread.keep(ref);
        int array = Allocation.array(2 * locations.size(), ints, thread);
        int moved = thread.release(kept);
        throwable.field("backtrace").setRef(thread.mutator, moved, array);
        write(moved, locations, thread);
        return moved;
    }

    public Backtrace traceOf(int ref, GuestThread thread) {
        return decode(
                throwable.field("backtrace").getRef(thread.mutator, ref),
                throwable.field("depth").getInt(ref));
    }

    public Backtrace decode(int backtrace, int depth) {
        List<Backtrace.Location> locations = new ArrayList<>();
        for (int frame = 0; frame < depth; frame++) {
            locations.add(new Backtrace.Location(
                    classes.method(ints.getInt(backtrace, 2 * frame)), ints.getInt(backtrace, 2 * frame + 1)));
        }
        return new Backtrace(locations);
    }

    /** The class and the message of a throwable, found without running guest code. */
    public String summary(int ref, GuestThread thread) {
        Fault spared = lastSpared;
        if (ref == spare.narrow && spared != null) {
            return spared.describe().lines().findFirst().orElseThrow();
        }
        int message = throwable.field("detailMessage").getRef(thread.mutator, ref);
        return thread.machine.classOf(ref)
                + (message == Heap.NULL ? "" : ": " + thread.machine.strings().read(message, thread));
    }

    public boolean isOutOfMemory(int ref, GuestThread thread) {
        return thread.machine.classOf(ref).name().equals(OUT_OF_MEMORY);
    }

    public boolean isReady() {
        return spare.narrow != Heap.NULL;
    }

    int create(Fault fault, int cause, GuestThread thread) {
        return thread.withReserve(() -> {
            try {
                return construct(fault, cause, thread);
            } catch (GuestException failure) {
                if (!isReady()) {
                    throw fault;
                }
                thread.thrown = Heap.NULL;
                return spared(
                        failure instanceof Fault other && !fault.className().equals(OUT_OF_MEMORY) ? other : fault,
                        thread);
            } finally {
                thread.presetTrace = null;
            }
        });
    }

    private int construct(Fault fault, int cause, GuestThread thread) {
        int keptCause = thread.keep(cause);
        GuestClass type = classes.load(fault.className());
        Initializer.initialize(type, thread);
        int object = thread.keep(Allocation.object(type.objectType(), thread));
        int message = thread.machine.strings().create(fault.getMessage(), thread);
        thread.presetTrace = fault.trace();
        thread.call(type.method(ConstantDescs.INIT_NAME, "(Ljava/lang/String;)V"), thread.roots[object], message);
        int created = thread.release(object);
        int movedCause = thread.release(keptCause);
        if (fault.isNullInHiddenFrame()) {
            // The top frame that the trace shows did not meet the null, so no message can be worked out from it.
            type.field("extendedMessageState").setInt(created, MESSAGE_IS_FINAL);
        }
        if (movedCause != Heap.NULL) {
            throwable.field("cause").setRef(thread.mutator, created, movedCause);
        }
        return created;
    }

    private synchronized int spared(Fault fault, GuestThread thread) {
        lastSpared = fault.className().equals(OUT_OF_MEMORY) ? fault : null;
        List<Backtrace.Location> locations = fault.trace().visible().locations();
        write(spare.narrow, locations.subList(0, Math.min(SPARE_DEPTH, locations.size())), thread);
        int unassigned = statics.field(Objects.requireNonNull(throwable.declaredField("UNASSIGNED_STACK"))).narrow;
        throwable.field("stackTrace").setRef(thread.mutator, spare.narrow, unassigned);
        return spare.narrow;
    }

    private void write(int ref, List<Backtrace.Location> locations, GuestThread thread) {
        int array = throwable.field("backtrace").getRef(thread.mutator, ref);
        for (int frame = 0; frame < locations.size(); frame++) {
            ints.setInt(array, 2 * frame, locations.get(frame).method().id());
            ints.setInt(array, 2 * frame + 1, locations.get(frame).bci());
        }
        throwable.field("depth").setInt(ref, locations.size());
    }

    private static Backtrace below(GuestClass type, Backtrace trace) {
        int skipped = 0;
        for (String name : List.of("fillInStackTrace", ConstantDescs.INIT_NAME)) {
            while (skipped < trace.locations().size()) {
                GuestMethod method = trace.locations().get(skipped).method();
                if (!method.name().equals(name) || !type.isSubtypeOf(method.owner())) {
                    break;
                }
                skipped++;
            }
        }
        return trace.skip(skipped);
    }
}
