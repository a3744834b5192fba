package dev.heaplab.alloc.contract;

import dev.heaplab.verdict.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** The calls of a sequence as they turned out, and the blocks before the last of them. Thread-safe. */
final class Journal {
    /** A longer sequence is yet to be shrunk, so its states are not worth the time. */
    private static final int SHOWN_CALLS = 40;

    private final Shadow shadow;
    private final List<Supplier<String>> calls = new ArrayList<>();
    private List<String> before = List.of();

    Journal(Shadow shadow) {
        this.shadow = shadow;
    }

    /** Runs the calls, and adds the account of them to their failure. */
    void explain(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            addTo(e);
            throw e;
        }
    }

    /** Notes a call that is about to be made. */
    @SuppressWarnings("AnnotateFormatMethod")
    synchronized void note(String format, Object... values) {
        before = calls.size() < SHOWN_CALLS ? shadow.describe() : List.of();
        calls.add(() -> format.formatted(values));
    }

    /** Notes and makes a call that returns a block. */
    @SuppressWarnings("AnnotateFormatMethod")
    long call(LongSupplier call, String format, Object... values) {
        int index;
        synchronized (this) {
            index = calls.size();
            note(format, values);
        }
        long address = call.getAsLong();
        synchronized (this) {
            calls.set(index, () -> format.formatted(values) + " = 0x" + Long.toHexString(address));
        }
        return address;
    }

    /** Notes and makes a run of calls, each of which adds or frees a block. A failure says which call it was. */
    @SuppressWarnings("AnnotateFormatMethod")
    void repeat(Runnable run, String format, Object... values) {
        int liveBefore = shadow.liveCount();
        note(format, values);
        try {
            run.run();
        } catch (RuntimeException | Error e) {
            // A block enters the shadow after its allocation, and leaves it before its free.
            int change = shadow.liveCount() - liveBefore;
            int failing = change < 0 ? -change : change + 1;
            synchronized (this) {
                calls.set(calls.size() - 1, () -> format.formatted(values) + ": call " + failing + " fails");
            }
            throw e;
        }
    }

    private synchronized void addTo(Throwable failure) {
        if (calls.isEmpty()) {
            return;
        }
        List<Supplier<String>> last = calls.subList(Math.max(0, calls.size() - SHOWN_CALLS), calls.size());
        Note.add(failure, "The calls", last.stream().map(Supplier::get).toList());
        List<String> after = shadow.describe();
        if (!before.equals(after)) {
            if (!before.isEmpty()) {
                Note.add(failure, "Before the last", before);
            }
            Note.add(failure, "After it", after);
        } else if (shadow.liveCount() > 0) {
            Note.add(failure, "Before and after the last", after);
        }
    }
}
