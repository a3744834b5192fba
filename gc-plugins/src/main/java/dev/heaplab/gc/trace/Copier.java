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

    /** Bytes copied within the young generation, by the age that they had before. */
    final long[] agedBytes = new long[MarkWord.MAX_AGE + 1];
    /** Bytes copied to the old generation, likewise. */
    final long[] tenuredBytes = new long[MarkWord.MAX_AGE + 1];

    private final ObjectModel restoringModel;
    private final BumpBuffer young = new BumpBuffer();
    private final BumpBuffer old = new BumpBuffer();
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
        youngLane = youngTarget == null ? NO_ROOM : youngTarget.attach(young, counters);
        oldLane = oldTarget.attach(old, counters);
    }

    /** Starts a collection, in which objects of this age or more go to the old target. */
    void begin(int age) {
        tenuringAge = age;
        smallestRefusedBytes = Long.MAX_VALUE;
        Arrays.fill(agedBytes, 0);
        Arrays.fill(tenuredBytes, 0);
    }

    /**
     * Copies an object whose mark word was {@code mark}. The model is an argument so that a caller's constant stays one.
     *
     * @return its address from now on; or 0 if another worker came first
     */
    long copy(ObjectModel model, long address, long mark, long sizeBytes, boolean shared) {
        boolean staysYoung = MarkWord.age(mark) < tenuringAge;
        BumpBuffer buffer = staysYoung ? young : old;
        long copy = buffer.allocate(sizeBytes);
        if (copy == 0) {
            return copySlowly(model, address, mark, sizeBytes, shared);
        }
        if (!replaceMark(model, address, mark, MarkWord.forwardingTo(copy), shared)) {
            buffer.undo(copy);
            return 0;
        }
        model.copyBody(address, copy, sizeBytes);
        model.memory().putLong(copy, account(mark, sizeBytes, staysYoung));
        return copy;
    }

    /** The new address of an object that some worker owns. */
    static long forwardee(ObjectModel model, long address) {
        long mark = model.mark(address);
        return mark != CLAIMED ? MarkWord.forwardee(mark) : awaitForwardee(model, address);
    }

    /** Retires the buffers and restores self-forwarded objects. Returns whether every object found room. */
    boolean finish() {
        youngLane.retire();
        oldLane.retire();
        boolean complete = preserved.size() == 0;
        while (preserved.size() > 0) {
            long mark = preserved.pop();
            restoringModel.memory().putLong(preserved.pop(), mark);
        }
        preserved.clear();
        return complete;
    }

    long copiedBytes() {
        return Arrays.stream(agedBytes).sum() + Arrays.stream(tenuredBytes).sum();
    }

    @Override
    public void close() {
        youngLane.close();
        oldLane.close();
    }

    /** Claims the object first, because room from outside the buffers cannot be handed back after a lost race. */
    private long copySlowly(ObjectModel model, long address, long mark, long sizeBytes, boolean shared) {
        if (!replaceMark(model, address, mark, CLAIMED, shared)) {
            return 0;
        }
        long copy = address;
        try {
            long room = MarkWord.age(mark) < tenuringAge ? allocateYoung(sizeBytes) : 0;
            boolean staysYoung = room != 0;
            room = staysYoung ? room : allocateOld(sizeBytes);
            if (room == 0) {
                preserved.push(address);
                preserved.push(mark);
            } else {
                copy = room;
                model.copyBody(address, copy, sizeBytes);
                model.memory().putLong(copy, account(mark, sizeBytes, staysYoung));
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
        long room = old.allocate(sizeBytes);
        if (room == 0 && sizeBytes < smallestRefusedBytes) {
            room = oldLane.allocate(sizeBytes);
            smallestRefusedBytes = room == 0 ? sizeBytes : smallestRefusedBytes;
        }
        return room;
    }

    /** Counts a copy, and returns its mark word. */
    private long account(long mark, long sizeBytes, boolean staysYoung) {
        (staysYoung ? agedBytes : tenuredBytes)[MarkWord.age(mark)] += sizeBytes;
        return staysYoung ? MarkWord.aged(mark) : mark;
    }

    private static boolean replaceMark(ObjectModel model, long address, long mark, long replacement, boolean shared) {
        if (shared) {
            return model.memory().compareAndSetLong(address, mark, replacement);
        }
        model.memory().putLong(address, replacement);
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
