package dev.heaplab.guest.emit;

import static java.lang.constant.ConstantDescs.CD_Double;
import static java.lang.constant.ConstantDescs.CD_Float;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_float;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Site;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import org.jspecify.annotations.Nullable;

/** Writes the code of one host method, in whose slots the thread is followed by the frame, the roots and their base. */
public final class Emitter {
    /** The slots from the thread's on that hold no variable. */
    public static final int FIXED_SLOTS = 5;

    public final CodeBuilder code;
    public final int thread;
    public final int frame;

    private final HostClass host;
    private final int roots;
    private final int firstRoot;
    private @Nullable Site site;

    public Emitter(CodeBuilder code, HostClass host, int thread) {
        this.code = code;
        this.host = host;
        this.thread = thread;
        this.frame = thread + 1;
        this.roots = frame + 2;
        this.firstRoot = roots + 1;
    }

    /** The code that follows stands for this instruction in a stack trace. */
    @SuppressWarnings("ReferenceEquality")
    public void at(Site instruction) {
        if (instruction != site) {
            site = instruction;
            code.lineNumber(host.lineOf(instruction));
        }
    }

    /** While the code that follows runs, stack traces leave this frame out. */
    public void hideFrame() {
        site = null;
        code.lineNumber(0);
    }

    /** Takes a frame from the guest's stack. That cannot overflow in a call that has begun already. */
    public void pushFrame(int slots, boolean hasBegun) {
        code.lload(frame).loadConstant(GuestThread.FRAME_BYTES + GuestThread.SLOT_BYTES * slots);
        Helper.of(GuestThread.class, hasBegun ? "extend" : "push").invoke(code);
        code.dup2().lstore(frame).l2i().istore(firstRoot);
        code.aload(thread)
                .getfield(Signatures.THREAD, "roots", CD_int.arrayType())
                .astore(roots);
    }

    public void loadRoot(int index) {
        root(index);
        code.iaload();
    }

    /** Moves the reference on top of the stack to one of the frame's roots. */
    public void storeRoot(int index) {
        root(index);
        code.dup2_x1().pop2().iastore();
    }

    public void load(char sort, int slot) {
        code.loadLocal(Signatures.kind(sort), slot);
    }

    public void store(char sort, int slot) {
        code.storeLocal(Signatures.kind(sort), slot);
    }

    /** Pushes values that lie in consecutive slots. */
    public void loadAll(String sorts, int firstSlot) {
        for (int index = 0, slot = firstSlot;
                index < sorts.length();
                slot += Descriptors.slots(sorts.charAt(index++))) {
            load(sorts.charAt(index), slot);
        }
    }

    public void constant(Object value) {
        host.loadConstant(code, value);
    }

    /** Pushes the thread, and the frame for a callee above this many of the caller's roots. */
    public void threadAndFrame(int usedRoots) {
        code.aload(thread).lload(frame);
        if (usedRoots > 0) {
            code.loadConstant((long) usedRoots).ladd();
        }
    }

    /** Calls a helper, supplying its trailing thread and machine. Unless {@code usedRoots} is negative, it may collect. */
    public void call(Helper helper, int usedRoots) {
        if (helper.takes(Signatures.THREAD) && usedRoots < 0) {
            code.aload(thread);
        } else if (helper.takes(Signatures.THREAD)) {
            threadAndFrame(usedRoots);
            Helper.of(GuestThread.class, "at").invoke(code);
        }
        host.target.bind(usedRoots < 0 ? helper : helper.outlined()).invoke(code);
    }

    /** Calls a helper that takes the thread and the frame, and publishes that only if it has to collect. */
    public void callWithFrame(Helper helper, int usedRoots) {
        threadAndFrame(usedRoots);
        host.target.bind(helper).invoke(code);
    }

    /** Calls a guest method: the class that has its name, or its hot translation. */
    public void call(GuestMethod method, boolean hot, int usedRoots) {
        threadAndFrame(usedRoots);
        String name = hot ? Signatures.hotName(method) : Signatures.className(method);
        code.invokestatic(ClassDesc.ofInternalName(name), Signatures.RUN, Signatures.of(method));
    }

    /** Turns a floating-point value into its bits, and leaves any other. */
    public void toBits(char sort) {
        if (sort == 'F') {
            code.invokestatic(CD_Float, "floatToRawIntBits", MethodTypeDesc.of(CD_int, CD_float));
        } else if (sort == 'D') {
            code.invokestatic(CD_Double, "doubleToRawLongBits", MethodTypeDesc.of(CD_long, CD_double));
        }
    }

    public void fromBits(char sort) {
        if (sort == 'F') {
            code.invokestatic(CD_Float, "intBitsToFloat", MethodTypeDesc.of(CD_float, CD_int));
        } else if (sort == 'D') {
            code.invokestatic(CD_Double, "longBitsToDouble", MethodTypeDesc.of(CD_double, CD_long));
        }
    }

    /** Turns a value into a {@code long} of its bits. */
    public void pack(char sort) {
        toBits(sort);
        if (Descriptors.slots(sort) == 1) {
            code.i2l();
        }
    }

    public void unpack(char sort) {
        if (Descriptors.slots(sort) == 1) {
            code.l2i();
        }
        fromBits(sort);
    }

    private void root(int index) {
        code.aload(roots).iload(firstRoot);
        if (index > 0) {
            code.loadConstant(index).iadd();
        }
    }
}
