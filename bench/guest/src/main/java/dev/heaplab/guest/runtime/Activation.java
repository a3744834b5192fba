package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestMethod;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The whole contents of a frame, which only a method that is being watched keeps. */
public final class Activation {
    /** A value of a sort, as its bits. */
    public record Slot(char sort, long bits) {}

    private final GuestMethod method;
    private final int freeBytes;
    private final @Nullable Slot[] locals;
    private final List<Slot> operands = new ArrayList<>();
    private int bci;

    Activation(GuestMethod method, int maxLocals, int freeBytes) {
        this.method = method;
        this.freeBytes = freeBytes;
        this.locals = new Slot[maxLocals];
    }

    public GuestMethod method() {
        return method;
    }

    public int bci() {
        return bci;
    }

    /** What a slot of the local variable table holds; null if nothing yet, or the second half of a wide value. */
    public @Nullable Slot local(int slot) {
        return locals[slot];
    }

    public List<Slot> operands() {
        return Collections.unmodifiableList(operands);
    }

    public void store(int slot, char sort, long bits) {
        Slot below = slot == 0 ? null : locals[slot - 1];
        if (below != null && Descriptors.slots(below.sort()) == 2) {
            locals[slot - 1] = null;
        }
        Arrays.fill(locals, slot, slot + Descriptors.slots(sort), null);
        locals[slot] = new Slot(sort, bits);
    }

    /** Moves to an instruction, whose operands are told next. */
    public void moveTo(int instruction) {
        bci = instruction;
        operands.clear();
    }

    public void addOperand(char sort, long bits) {
        operands.add(new Slot(sort, bits));
    }

    int freeBytes() {
        return freeBytes;
    }

    void update(IntUnaryOperator replacement) {
        for (int slot = 0; slot < locals.length; slot++) {
            Slot local = locals[slot];
            locals[slot] = local == null ? null : updated(local, replacement);
        }
        operands.replaceAll(operand -> updated(operand, replacement));
    }

    private static Slot updated(Slot slot, IntUnaryOperator replacement) {
        return slot.sort() == Descriptors.REFERENCE
                ? new Slot(slot.sort(), replacement.applyAsInt((int) slot.bits()))
                : slot;
    }
}
