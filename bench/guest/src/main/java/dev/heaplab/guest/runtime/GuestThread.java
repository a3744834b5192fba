package dev.heaplab.guest.runtime;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.Root;
import dev.heaplab.heap.RootSet;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A thread of the guest, with its VM stack. A frame's primitives stay in the host's registers; the references that
 * are live across a safepoint go to {@link #roots}.
 *
 * <p>Translated methods pass each other a <em>frame</em>: a {@code long} whose low half is the first free index of
 * {@code roots}, and whose high half is what is left of {@code -Xss}, in bytes. Before it calls host code that may reach
 * a safepoint, translated code publishes its frame with {@link #at}.
 */
public final class GuestThread implements RootSet {
    /** What a frame takes beside its slots: the return address, the dynamic link and so on. As in HotSpot's interpreter. */
    public static final int FRAME_BYTES = 96;

    public static final int SLOT_BYTES = 8;

    /** Lets the runtime construct an error when the stack is full. */
    private static final int RESERVE_BYTES = 16 << 10;

    public final int[] roots;
    public final Mutator mutator;
    public final Machine machine;
    public final Linker linker;
    public final Waits waits;
    final MutatorContext context;
    final BumpBuffer buffer;
    public final Activations activations = new Activations();

    /** The exception in flight. */
    int thrown;

    final Thrown unwinding = new Thrown();

    /** The stack trace for the exception that the runtime is constructing. */
    @Nullable
    Backtrace presetTrace;

    private long frame;
    private int javaThread;
    private boolean onReserve;

    public GuestThread(Machine machine, Linker linker, long stackBytes) {
        this.machine = machine;
        this.linker = linker;
        this.roots = new int[(int) ((stackBytes + 2 * RESERVE_BYTES) / SLOT_BYTES)];
        this.frame = stackBytes << Integer.SIZE;
        this.mutator = machine.heap().attach();
        this.context = mutator.context();
        this.buffer = mutator.inlineBuffer();
        this.waits = new Waits(mutator);
        machine.heap().addRoots(this);
    }

    /** Takes a new frame's bytes from the stack. */
    public static long push(long frame, int bytes) {
        long pushed = frame - ((long) bytes << Integer.SIZE);
        if (pushed < 0) {
            throw Fault.stackOverflow();
        }
        return pushed;
    }

    /** As {@link #push}, for a call that has begun and must not fail here. It takes no more than is left. */
    public static long extend(long frame, int bytes) {
        return push(frame, Math.min(bytes, freeBytes(frame)));
    }

    /** What is left of the stack below a frame. */
    public static int freeBytes(long frame) {
        return (int) (frame >> Integer.SIZE);
    }

    public GuestThread at(long current) {
        frame = current;
        return this;
    }

    /** Makes a reference a root, for host code, until it is released or that code returns to the guest. */
    public int keep(int ref) {
        int slot = (int) frame++;
        roots[slot] = ref;
        return slot;
    }

    /** Returns what a slot holds now, and gives it up with all later ones. */
    public int release(int slot) {
        frame += slot - (int) frame;
        return roots[slot];
    }

    /** Runs a guest method, whose class is initialised. This is a safepoint. */
    public long call(GuestMethod method, long... arguments) {
        long caller = frame;
        try {
            return linker.hostEntry(method).enter(arguments, this, caller);
        } finally {
            frame = caller;
        }
    }

    /** Starts an exception on its way; the caller throws the result. */
    public GuestException raise(int throwable) {
        thrown = throwable;
        return throwable == Heap.NULL ? Fault.nullPointer() : unwinding;
    }

    /** The guest's {@code Thread}, or null before it is first asked for. */
    public int javaThread() {
        return javaThread;
    }

    public void javaThread(int ref) {
        javaThread = ref;
    }

    public void detach() {
        machine.heap().removeRoots(this);
        mutator.close();
    }

    @Override
    public void update(IntUnaryOperator replacement) {
        IntUnaryOperator unlessNull = ref -> ref == Heap.NULL ? ref : replacement.applyAsInt(ref);
        for (int slot = 0; slot < (int) frame; slot++) {
            roots[slot] = unlessNull.applyAsInt(roots[slot]);
        }
        thrown = unlessNull.applyAsInt(thrown);
        javaThread = unlessNull.applyAsInt(javaThread);
        activations.update(unlessNull);
    }

    @Override
    public void describe(Consumer<Root> found) {
        String name = mutator + " stack";
        update(ref -> {
            found.accept(new Root(Root.Source.FRAME, name, mutator.id(), ref));
            return ref;
        });
    }

    /** Computes something with more stack than the guest has left. */
    int withReserve(IntSupplier action) {
        long before = frame;
        boolean nested = onReserve;
        frame += nested ? 0 : (long) RESERVE_BYTES << Integer.SIZE;
        onReserve = true;
        try {
            return action.getAsInt();
        } finally {
            frame = before;
            onReserve = nested;
        }
    }
}
