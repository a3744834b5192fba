package dev.heaplab.gc.trace;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.Counters;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.model.ObjectModel;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Copies objects for one worker, into buffers of its own. The worker that installs the forwarding address owns the
 * object and copies it afterwards, so nothing is copied twice; the others need only the address. An object for which
 * there is no room is forwarded to itself, and gets its mark word back in {@link #finish}.
 */
final class Copier implements AutoCloseable {
    /** The mark word of an object whose owner is still looking for room. */
    private static final long CLAIMED = MarkWord.forwardingTo(0);

    private static final BumpLane NO_ROOM = _ -> 0;

    private static final int OLD = 0;
    private static final int YOUNG = 1;
    private static final int AGES = MarkWord.MAX_AGE + 1;

    /** Copied bytes, by target and then by the age that they had before. */
    private final long[] copiedBytes = new long[2 * AGES];

    private final ObjectModel restoringModel;
    private final BumpBuffer[] buffers = {new BumpBuffer(), new BumpBuffer()};
    private final BumpLane youngLane;
    private final BumpLane oldLane;
    /** Pairs of an address and the mark word that self-forwarding replaced. */
    private final WorkStack preserved = new WorkStack();

    private int tenuringAge;
    private long smallestRefusedBytes = Long.MAX_VALUE;

    /** Without a young target, every object goes to the old one. */
    Copier(ObjectModel model, BumpLane.@Nullable Source youngTarget, BumpLane.Source oldTarget) {
        restoringModel = model;
        Counters counters = new Counters();
        youngLane = youngTarget == null ? NO_ROOM : youngTarget.attach(buffers[YOUNG], counters);
        oldLane = oldTarget.attach(buffers[OLD], counters);
    }

    /** Starts a collection, in which objects of this age or more go to the old target. */
    void begin(int age) {
        tenuringAge = age;
        smallestRefusedBytes = Long.MAX_VALUE;
        Arrays.fill(copiedBytes, 0);
    }

    /**
     * Copies an object whose mark word was {@code mark}. The model is an argument so that a caller's constant stays one.
     *
     * @return its address from now on; or 0 if another worker came first
     */
    long copy(ObjectModel model, long address, long mark, long sizeBytes, boolean shared) {
        long copy = tryClaim(model, address, mark, sizeBytes, shared);
        if (copy == 0) {
            return copySlowly(model, address, mark, sizeBytes, shared);
        }
        fill(model, address, copy, mark, sizeBytes);
        return copy;
    }

    /**
     * The first half of a copy, which makes no call: forwards the object to room in a buffer, which the caller then has
     * to {@link #fill}. Returns 0 if there is none or another worker came first.
     */
    long tryClaim(ObjectModel model, long address, long mark, long sizeBytes, boolean shared) {
        BumpBuffer buffer = buffers[targetFor(mark)];
        return sizeBytes <= buffer.remainingBytes() && forward(model, address, mark, buffer.cursor(), shared)
                ? buffer.take(sizeBytes)
                : 0;
    }

    void fill(ObjectModel model, long address, long copy, long mark, long sizeBytes) {
        fill(model, address, copy, mark, sizeBytes, targetFor(mark));
    }

    /** The new address of an object that some worker owns. */
    static long forwardee(ObjectModel model, long address) {
        long mark = model.mark(address);
        return mark != CLAIMED ? MarkWord.forwardee(mark) : awaitForwardee(model, address);
    }

    /** Where an object is once all copying has stopped, whether or not it was copied. */
    static long current(ObjectModel model, long address) {
        long mark = model.mark(address);
        return MarkWord.isForwarded(mark) ? MarkWord.forwardee(mark) : address;
    }

    /** Retires the buffers and restores self-forwarded objects. Returns whether every object found room. */
    boolean finish() {
        youngLane.retire();
        oldLane.retire();
        boolean complete = !hasFailed();
        while (preserved.size() > 0) {
            long mark = preserved.pop();
            restoringModel.memory().putLong(preserved.pop(), mark);
        }
        preserved.clear();
        return complete;
    }

    /** Whether an object has found no room in this collection. */
    boolean hasFailed() {
        return preserved.size() > 0;
    }

    long agedBytes(int age) {
        return copiedBytes[YOUNG * AGES + age];
    }

    long tenuredBytes(int age) {
        return copiedBytes[OLD * AGES + age];
    }

    long copiedBytes() {
        return Arrays.stream(copiedBytes).sum();
    }

    @Override
    public void close() {
        youngLane.close();
        oldLane.close();
    }

    /** Claims the object first, because room from outside the buffers cannot be handed back after a lost race. */
    private long copySlowly(ObjectModel model, long address, long mark, long sizeBytes, boolean shared) {
        if (!forward(model, address, mark, 0, shared)) {
            return 0;
        }
        long copy = address;
        try {
            long room = targetFor(mark) == YOUNG ? allocateYoung(sizeBytes) : 0;
            boolean staysYoung = room != 0;
            room = staysYoung ? room : allocateOld(sizeBytes);
            if (room == 0) {
                preserved.push(address);
                preserved.push(mark);
            } else {
                copy = room;
                fill(model, address, copy, mark, sizeBytes, staysYoung ? YOUNG : OLD);
            }
        } finally {
            model.memory().putLongRelease(address, MarkWord.forwardingTo(copy));
        }
        return copy;
    }

    private long allocateYoung(long sizeBytes) {
        long room = youngLane.allocate(sizeBytes);
        if (room == 0 && sizeBytes <= MarkBitmap.SPAN_BYTES) {
            // The survivor space is full, so the rest is promoted without asking again.
            tenuringAge = 0;
        }
        return room;
    }

    private long allocateOld(long sizeBytes) {
        long room = buffers[OLD].allocate(sizeBytes);
        if (room == 0 && sizeBytes < smallestRefusedBytes) {
            room = oldLane.allocate(sizeBytes);
            smallestRefusedBytes = room == 0 ? sizeBytes : smallestRefusedBytes;
        }
        return room;
    }

    /** Arithmetic, because ages are too mixed to predict. */
    private int targetFor(long mark) {
        return (MarkWord.age(mark) - tenuringAge) >>> 31;
    }

    private void fill(ObjectModel model, long address, long copy, long mark, long sizeBytes, int target) {
        model.memory().putLong(copy, MarkWord.older(mark, target));
        model.copyBody(address, copy, sizeBytes);
        count(mark, sizeBytes, target);
    }

    private void count(long mark, long sizeBytes, int target) {
        copiedBytes[target * AGES + MarkWord.age(mark)] += sizeBytes;
    }

    private static boolean forward(ObjectModel model, long address, long mark, long copy, boolean shared) {
        if (shared) {
            return model.memory().compareAndSetLong(address, mark, MarkWord.forwardingTo(copy));
        }
        model.memory().putLong(address, MarkWord.forwardingTo(copy));
        return true;
    }

    private static long awaitForwardee(ObjectModel model, long address) {
        for (int spins = 0; ; spins++) {
            long mark = model.memory().getLongVolatile(address);
            if (mark != CLAIMED) {
                return MarkWord.forwardee(mark);
            }
            Gang.pause(spins);
        }
    }
}
