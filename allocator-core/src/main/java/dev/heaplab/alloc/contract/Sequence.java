package dev.heaplab.alloc.contract;

import dev.heaplab.alloc.ThreadAllocator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Carries out actions on one thread, through several handles. */
final class Sequence {
    private final Subject subject;
    private final Shadow shadow;
    private final ThreadAllocator[] handles = new ThreadAllocator[Action.HANDLES];
    private final List<Long> live = new ArrayList<>();
    private final List<Long> freed = new ArrayList<>();
    private final List<Long> results = new ArrayList<>();

    Sequence(Subject subject) {
        this.subject = subject;
        this.shadow = subject.shadow();
        Arrays.setAll(handles, _ -> subject.attach());
    }

    /** Every address that a call has returned, in order. */
    List<Long> results() {
        return results;
    }

    void perform(Action action) {
        ThreadAllocator handle = handles[action.handle()];
        long block = pick(live, action);
        switch (action.kind()) {
            case ALLOCATE -> keep(shadow.allocate(handle, action.sizeBytes()));
            case ALLOCATE_ALIGNED -> keep(shadow.allocate(handle, action.sizeBytes(), action.alignment()));
            case ALLOCATE_ZEROED -> keep(shadow.allocateZeroed(handle, action.sizeBytes(), action.alignment()));
            case REALLOCATE -> reallocate(handle, block, action);
            case FREE -> free(handle, block);
            case FREE_TWICE -> refuse(handle, "a double free", pick(freed, action));
            case FREE_INTERIOR -> {
                if (block != 0) {
                    long offset = 1 + action.sizeBytes() % Math.max(1, handle.usableSize(block) - 1);
                    refuse(handle, "freeing an interior pointer", block + offset);
                    refuse(handle, "freeing an interior pointer", block + (offset & -8));
                }
            }
            case FLUSH -> handle.flush();
            case REATTACH -> {
                handle.close();
                handles[action.handle()] = subject.attach();
            }
            case RESET -> {
                subject.reset();
                freed.addAll(live);
                live.clear();
            }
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
        subject.free(handles[0], live);
        Arrays.stream(handles).forEach(ThreadAllocator::close);
    }

    private void reallocate(ThreadAllocator handle, long block, Action action) {
        long size = action.sizeBytes();
        long moved = block == 0
                ? shadow.admit(handle, handle.reallocate(0, size, action.alignment()), size, action.alignment())
                : shadow.reallocate(handle, block, size, action.alignment());
        if (moved != 0 && live.remove(Long.valueOf(block))) {
            freed.add(block);
        }
        keep(moved);
    }

    private void free(ThreadAllocator handle, long block) {
        if (live.remove(Long.valueOf(block))) {
            shadow.free(handle, block);
            freed.addFirst(block);
        } else {
            handle.free(0);
        }
    }

    private void refuse(ThreadAllocator handle, String what, long address) {
        if (address != 0 && !shadow.isLive(address)) {
            Expect.refusal(what, address, () -> handle.free(address));
            Expect.refusal("reallocating what is no block", address, () -> handle.reallocate(address, 8, 8));
        }
    }

    private void keep(long address) {
        results.add(address);
        if (address != 0) {
            live.add(address);
        }
    }

    private static long pick(List<Long> blocks, Action action) {
        return blocks.isEmpty() ? 0 : blocks.get(action.block() % blocks.size());
    }
}
