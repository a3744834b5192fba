package dev.heaplab.alloc.contract;

import static dev.heaplab.plugin.Sizes.MIB;
import static dev.heaplab.verdict.ContractViolation.require;

import dev.heaplab.alloc.ThreadAllocator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Carries out actions on one thread, through several handles. */
final class Sequence {
    /** Until requests add up to this fraction of a pool of some size, any allocator has room. */
    private static final int ROOMY_FRACTION = 8;

    private static final long ROOMY_POOL_BYTES = 16 * MIB;

    final Journal journal;

    private final Subject subject;
    private final Shadow shadow;
    private final ThreadAllocator[] handles = new ThreadAllocator[Action.HANDLES];
    private final List<Long> live = new ArrayList<>();
    private final List<Long> freed = new ArrayList<>();
    private final List<Long> results = new ArrayList<>();
    private long requestedBytes;

    Sequence(Subject subject) {
        this.subject = subject;
        this.shadow = subject.shadow();
        this.journal = new Journal(shadow);
        Arrays.setAll(handles, _ -> subject.attach());
    }

    /** Every address that a call has returned, in order. */
    List<Long> results() {
        return results;
    }

    void perform(Action action) {
        int h = action.handle();
        ThreadAllocator handle = handles[h];
        long block = pick(live, action);
        long size = action.sizeBytes();
        long alignment = action.alignment();
        switch (action.kind()) {
            case ALLOCATE -> keep(action, allocate(h, size));
            case ALLOCATE_ALIGNED ->
                keep(
                        action,
                        journal.call(
                                () -> shadow.allocate(handle, size, alignment),
                                "h%d.allocate(%d, %d)",
                                h,
                                size,
                                alignment));
            case ALLOCATE_ZEROED ->
                keep(
                        action,
                        journal.call(
                                () -> shadow.allocateZeroed(handle, size, alignment),
                                "h%d.allocateZeroed(%d, %d)",
                                h,
                                size,
                                alignment));
            case REALLOCATE ->
                keep(
                        action,
                        journal.call(
                                () -> reallocate(handle, block, size, alignment),
                                "h%d.reallocate(0x%x, %d, %d)",
                                h,
                                block,
                                size,
                                alignment));
            case FREE -> free(h, block);
            case FREE_TWICE -> refuse(h, "a double free", pick(freed, action));
            case FREE_INTERIOR -> {
                if (block != 0) {
                    long offset = 1 + size % Math.max(1, handle.usableSize(block) - 1);
                    refuse(h, "freeing an interior pointer", block + offset);
                    refuse(h, "freeing an interior pointer", block + (offset & -8));
                }
            }
            case FLUSH -> {
                journal.note("h%d.flush()", h);
                handle.flush();
            }
            case REATTACH -> {
                journal.note("h%d.close(), and attach again", h);
                handle.close();
                handles[h] = subject.attach();
            }
            case RESET -> {
                journal.note("reset()");
                subject.reset();
                freed.addAll(live);
                live.clear();
            }
            case FILL -> fill(h, size);
            case RECYCLE -> recycle(h, live.isEmpty() ? 0 : live.get(action.block() % live.size()));
            case FREE_NEARLY_ALL -> freeNearlyAll(h);
        }
    }

    /** Reads all that can be read. */
    void observe() {
        subject.allocator().verify();
        live.forEach(handles[0]::usableSize);
        subject.pages().budget().peakFootprintBytes();
    }

    /** Frees what is live, and closes the handles. */
    void finish() {
        journal.repeat(
                () -> subject.free(handles[0], live),
                "free the %d live blocks, oldest first, and close the handles",
                live.size());
        Arrays.stream(handles).forEach(ThreadAllocator::close);
    }

    private long allocate(int h, long size) {
        return journal.call(() -> shadow.allocate(handles[h], size), "h%d.allocate(%d)", h, size);
    }

    private long reallocate(ThreadAllocator handle, long block, long size, long alignment) {
        long moved = block == 0
                ? shadow.admit(handle, handle.reallocate(0, size, alignment), size, alignment)
                : shadow.reallocate(handle, block, size, alignment);
        if (moved != 0 && live.remove(Long.valueOf(block))) {
            freed.add(block);
        }
        return moved;
    }

    private void free(int h, long block) {
        journal.note("h%d.free(0x%x)", h, block);
        if (live.remove(Long.valueOf(block))) {
            shadow.free(handles[h], block);
            freed.add(block);
        } else {
            handles[h].free(0);
        }
    }

    private void fill(int h, long size) {
        journal.repeat(
                () -> live.addAll(subject.fill(handles[h], size)), "h%d.allocate(%d), until it returns 0", h, size);
        requestedBytes += poolBytes();
        require(
                !live.isEmpty() || poolBytes() < Math.max(MIB / 4, 6 * size),
                "an empty pool holds a block that is far smaller",
                "there is no room for %d bytes",
                size);
    }

    private void recycle(int h, long block) {
        if (block != 0) {
            long size = shadow.sizeBytes(block);
            free(h, block);
            long again = allocate(h, size);
            require(again != 0, "a freed block serves the same request again", "not that at 0x%x", block);
            live.add(again);
        }
    }

    private void freeNearlyAll(int h) {
        long peak = subject.pages().heldBytes();
        if (live.size() > 100) {
            List<Long> most = live.subList(1, live.size() - 1);
            journal.repeat(
                    () -> subject.free(handles[h], most),
                    "h%d frees all but the first and last of %d blocks, and flushes",
                    h,
                    live.size());
            most.clear();
            handles[h].flush();
            long held = subject.pages().heldBytes();
            require(held < peak / 4, "with two blocks live, pages go back", "%d of %d bytes stay", held, peak);
        }
    }

    private void refuse(int h, String what, long address) {
        if (address != 0 && !shadow.isLive(address)) {
            journal.note("h%d.free(0x%x), which is %s", h, address, what);
            Expect.refusal(what, address, () -> handles[h].free(address));
            Expect.refusal("reallocating what is no block", address, () -> handles[h].reallocate(address, 8, 8));
        }
    }

    private void keep(Action action, long address) {
        results.add(address);
        requestedBytes += Math.min(poolBytes(), action.sizeBytes()) + Math.min(poolBytes(), action.alignment());
        if (address != 0) {
            live.add(address);
        } else if (poolBytes() >= ROOMY_POOL_BYTES) {
            require(
                    requestedBytes > poolBytes() / ROOMY_FRACTION,
                    "0 means exhaustion",
                    "only %d bytes were ever asked for",
                    requestedBytes);
        }
    }

    private long poolBytes() {
        return subject.pages().end() - subject.pages().start();
    }

    private static long pick(List<Long> blocks, Action action) {
        return blocks.isEmpty() ? 0 : blocks.reversed().get(action.block() % blocks.size());
    }
}
