package dev.heaplab.guest.translate;

import static java.lang.constant.ConstantDescs.CD_Double;
import static java.lang.constant.ConstantDescs.CD_Float;
import static java.lang.constant.ConstantDescs.CD_VarHandle;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_float;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Stop;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

/**
 * Writes the code of one host method. The guest's variables keep their slots; above them lie the thread, the frame, the
 * roots and the frame's first index in them, and then temporaries.
 */
final class Emitter {
    private static final ClassDesc MACHINE = Signatures.describe(Machine.class);

    final CodeBuilder code;
    final Program program;
    final int thread;
    final int frame;

    private final HostClass host;
    private int freeSlot;

    Emitter(CodeBuilder code, HostClass host, int thread) {
        this.code = code;
        this.host = host;
        this.program = host.program;
        this.thread = thread;
        this.frame = thread + 1;
        this.freeSlot = frame + 2;
    }

    /** Takes slots for a temporary, until {@link #release}. */
    int reserve(int slots) {
        freeSlot += slots;
        return freeSlot - slots;
    }

    void release(int firstSlot) {
        freeSlot = firstSlot;
    }

    void load(char sort, int slot) {
        code.loadLocal(Signatures.kind(sort), slot);
    }

    void store(char sort, int slot) {
        code.storeLocal(Signatures.kind(sort), slot);
    }

    /** Pushes values that lie in consecutive slots. */
    void loadAll(String sorts, int firstSlot) {
        for (int index = 0, slot = firstSlot;
                index < sorts.length();
                slot += Descriptors.slots(sorts.charAt(index++))) {
            load(sorts.charAt(index), slot);
        }
    }

    /** Moves the top operands to consecutive temporaries, and returns the first, for the caller to release. */
    int stash(String sorts) {
        int first = reserve(Signatures.slots(sorts));
        int slot = freeSlot;
        for (int index = sorts.length() - 1; index >= 0; index--) {
            slot -= Descriptors.slots(sorts.charAt(index));
            store(sorts.charAt(index), slot);
        }
        return first;
    }

    <T> void constant(T value, Class<T> type) {
        host.loadConstant(code, value, type);
    }

    /** Pushes the frame for a callee, above this many of the caller's roots. */
    void frameAbove(int roots) {
        code.lload(frame);
        if (roots > 0) {
            code.loadConstant((long) roots).ladd();
        }
    }

    /** Calls a helper that reaches no safepoint. */
    void call(Class<?> owner, String name) {
        call(Helper.of(owner, name), -1);
    }

    /** Calls a helper, supplying its trailing thread and machine. Unless {@code roots} is negative, it may collect. */
    void call(Helper helper, int roots) {
        for (ClassDesc parameter : helper.type().parameterList()) {
            if (parameter.equals(MACHINE)) {
                constant(program.machine, Machine.class);
            } else if (parameter.equals(Signatures.THREAD)) {
                code.aload(thread);
                if (roots >= 0) {
                    frameAbove(roots);
                    Helper.of(GuestThread.class, "at").invoke(code);
                }
            }
        }
        helper.invoke(code);
    }

    /** Calls a guest method directly. */
    void call(GuestMethod method, int roots) {
        code.aload(thread);
        frameAbove(roots);
        code.invokestatic(
                ClassDesc.ofInternalName(Signatures.className(method)), Signatures.RUN, Signatures.of(method));
    }

    /** Stops the guest, if it gets here. */
    void unsupported(String what) {
        Helper.of(Stop.class, "unsupported").invoke(code.ldc(what));
        code.athrow();
    }

    void fence(String name) {
        code.invokestatic(CD_VarHandle, name, MTD_void);
    }

    /** Turns a floating-point value into its bits, and leaves any other. */
    void toBits(char sort) {
        if (sort == 'F') {
            code.invokestatic(CD_Float, "floatToRawIntBits", MethodTypeDesc.of(CD_int, CD_float));
        } else if (sort == 'D') {
            code.invokestatic(CD_Double, "doubleToRawLongBits", MethodTypeDesc.of(CD_long, CD_double));
        }
    }

    void fromBits(char sort) {
        if (sort == 'F') {
            code.invokestatic(CD_Float, "intBitsToFloat", MethodTypeDesc.of(CD_float, CD_int));
        } else if (sort == 'D') {
            code.invokestatic(CD_Double, "longBitsToDouble", MethodTypeDesc.of(CD_double, CD_long));
        }
    }

    /** Pushes a slot's value as a {@code long} of its bits. */
    void loadPacked(char sort, int slot) {
        load(sort, slot);
        pack(sort);
    }

    void pack(char sort) {
        toBits(sort);
        if (Descriptors.slots(sort) == 1) {
            code.i2l();
        }
    }

    void unpack(char sort) {
        if (Descriptors.slots(sort) == 1) {
            code.l2i();
        }
        fromBits(sort);
    }
}
