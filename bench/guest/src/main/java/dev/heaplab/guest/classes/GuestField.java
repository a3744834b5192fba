package dev.heaplab.guest.classes;

import dev.heaplab.heap.Field;
import java.lang.constant.ConstantDesc;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * A field that a guest class declares.
 *
 * @param constant the value of a static field that the class file gives
 */
public record GuestField(
        GuestClass owner,
        String name,
        String descriptor,
        int flags,
        @Nullable ConstantDesc constant) {
    public char sort() {
        return Descriptors.sort(descriptor.charAt(0));
    }

    public boolean isStatic() {
        return Modifier.isStatic(flags);
    }

    /** Where an instance field lies in the heap. */
    public Field placed() {
        return owner.placed(this);
    }

    @Override
    public String toString() {
        return owner + "." + name;
    }
}
