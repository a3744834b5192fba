package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.runtime.Allocation;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Initializer;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Mirrors;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** Carries values between host and guest. */
final class Values {
    /** An object whose fields are filled in without a constructor, as HotSpot does for reflection. */
    static final class Instance {
        private final String className;
        private final Map<String, @Nullable Object> fields = new HashMap<>();

        Instance(String className) {
            this.className = className;
        }

        Instance with(String field, @Nullable Object value) {
            fields.put(field, value);
            return this;
        }
    }

    /** An array of references. */
    record Listed(String elementClass, List<? extends @Nullable Object> elements) {}

    /** An object of the guest that the thread {@linkplain GuestThread#keep keeps}. */
    record Kept(int slot) {}

    private Values() {}

    static Listed mirrors(List<GuestClass> types) {
        return new Listed("java/lang/Class", types);
    }

    /**
     * Makes one of the above, a {@code Class} of a {@link GuestClass}, an interned string, or a {@code byte[]} of an
     * array or a buffer. This is a safepoint.
     */
    static int create(@Nullable Object value, GuestThread thread) {
        return switch (value) {
            case null -> Heap.NULL;
            case Kept kept -> thread.roots[kept.slot()];
            case GuestClass type -> Mirrors.of(type, thread);
            case String text -> thread.machine.strings().literal(text, thread);
            case byte[] content -> bytes(ByteBuffer.wrap(content), thread);
            case ByteBuffer content -> bytes(content.duplicate(), thread);
            case Listed listed -> array(listed, thread);
            default -> object((Instance) value, thread);
        };
    }

    /** Sets the fields of an object that exists, and returns it. This is a safepoint. */
    static int fill(int target, Instance instance, GuestThread thread) {
        int object = thread.keep(target);
        instance.fields.forEach((name, value) -> {
            Field field = field(thread.roots[object], name, thread.machine);
            switch (value) {
                case Integer number -> field.setInt(thread.roots[object], number);
                case Long number -> field.setLong(thread.roots[object], number);
                case Boolean flag -> field.setBoolean(thread.roots[object], flag);
                case null, default -> {
                    int created = create(value, thread);
                    field.setRef(thread.mutator, thread.roots[object], created);
                }
            }
        });
        return thread.release(object);
    }

    /** Part of a guest's {@code byte[]}, until the next safepoint. */
    static ByteBuffer view(int array, int offset, int length, Machine machine) {
        if ((offset | length) < 0 || length > machine.length(array) - offset) {
            throw Fault.of(IndexOutOfBoundsException.class, null);
        }
        return machine.memory().view(machine.elements(array, 0) + offset, length);
    }

    /** Part of the direct memory. */
    static ByteBuffer view(long address, int length, Machine machine) {
        return length == 0
                ? ByteBuffer.allocate(0)
                : machine.directMemory().memory().view(address, length);
    }

    static int fold(int start, ByteBuffer bytes, IntBinaryOperator step) {
        int result = start;
        for (int index = 0; index < bytes.limit(); index++) {
            result = step.applyAsInt(result, bytes.get(index));
        }
        return result;
    }

    /** A field that an object's class declares or inherits. */
    static Field field(int object, String name, Machine machine) {
        GuestClass type = machine.classOf(object);
        while (type.declaredField(name) == null) {
            type = Objects.requireNonNull(type.superclass(), name);
        }
        return type.field(name);
    }

    static int reference(int object, String field, GuestThread thread) {
        return field(object, field, thread.machine).getRef(thread.mutator, object);
    }

    /** Runs something that touches no heap, while the thread counts as stopped. This is a safepoint. */
    static <T> T blocking(GuestThread thread, Callable<T> transfer) {
        try {
            return thread.waits.outside(transfer);
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw Fault.of(IOException.class, e.getMessage());
        }
    }

    private static int bytes(ByteBuffer content, GuestThread thread) {
        int length = content.remaining();
        int array = Allocation.array(length, thread.machine.classes().load("[B").arrayType(), thread);
        view(array, 0, length, thread.machine).put(content);
        return array;
    }

    private static int array(Listed listed, GuestThread thread) {
        Classes classes = thread.machine.classes();
        ArrayType type = classes.arrayOf(classes.load(listed.elementClass())).arrayType();
        int array = thread.keep(Allocation.array(listed.elements().size(), type, thread));
        for (int index = 0; index < listed.elements().size(); index++) {
            int element = create(listed.elements().get(index), thread);
            type.setRef(thread.mutator, thread.roots[array], index, element);
        }
        return thread.release(array);
    }

    private static int object(Instance instance, GuestThread thread) {
        GuestClass type = thread.machine.classes().load(instance.className);
        Initializer.initialize(type, thread);
        return fill(Allocation.object(type.objectType(), thread), instance, thread);
    }
}
