package dev.heaplab.blocks.trial;

import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Crew;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * {@code --verify}: checks the block at each call, and everything every max(1,000, live blocks) calls. Threads still
 * call the allocator at the same time; only the check of everything stops them.
 */
final class Verifier implements Crew.Observer {
    private static final int FEWEST_CALLS_BETWEEN_CHECKS = 1000;

    private final HeapSubject subject;
    private final ShadowHeap shadow;
    private final ShadowHeap.Slots slots;
    private final ReadWriteLock world = new ReentrantReadWriteLock();
    private final AtomicLong callsUntilCheck = new AtomicLong(FEWEST_CALLS_BETWEEN_CHECKS);

    Verifier(HeapSubject subject, int slotCount) {
        this.subject = subject;
        this.shadow = new ShadowHeap(subject.pages);
        this.slots = new ShadowHeap.Slots(slotCount);
    }

    @Override
    public Blocks watch(int thread, Blocks blocks) {
        return new Checked(blocks);
    }

    void checkEverything() {
        holding(world.writeLock(), () -> {
            subject.allocator.verify();
            shadow.checkAll();
            callsUntilCheck.set(Math.max(FEWEST_CALLS_BETWEEN_CHECKS, shadow.liveBlocks()));
        });
    }

    /** Every block has been freed, perhaps by a reset. */
    void restart() {
        shadow.clear();
        slots.clear();
        checkEverything();
    }

    private void call(Runnable call) {
        holding(world.readLock(), call);
        if (callsUntilCheck.decrementAndGet() == 0) {
            checkEverything();
        }
    }

    private static void holding(Lock lock, Runnable action) {
        lock.lock();
        try {
            action.run();
        } finally {
            lock.unlock();
        }
    }

    private final class Checked extends ObservedBlocks {
        Checked(Blocks inner) {
            super(inner);
        }

        @Override
        void request(Request request, int slot, long sizeBytes, long alignment) {
            call(() -> {
                ShadowHeap.Block old = request == Request.RESIZE ? shadow.remove(slots.get(slot)) : null;
                pass(request, slot, sizeBytes, alignment);
                var block = new ShadowHeap.Block(inner.address(slot), sizeBytes, inner.usableSize(slot));
                shadow.add(block, alignment);
                if (old != null) {
                    shadow.inherit(block, old);
                } else if (request == Request.ZEROED) {
                    shadow.checkZeroed(block);
                } else {
                    shadow.paint(block);
                }
                slots.set(slot, block);
            });
        }

        @Override
        public void free(int slot) {
            call(() -> {
                if (inner.holds(slot)) {
                    shadow.remove(slots.get(slot));
                    slots.set(slot, null);
                }
                inner.free(slot);
            });
        }

        @Override
        public void mark(int slot, byte value) {
            holding(world.readLock(), () -> {
                inner.mark(slot, value);
                slots.get(slot).first = value;
            });
        }

        @Override
        public void fill(int slot, long sizeBytes, byte value) {
            holding(world.readLock(), () -> {
                inner.fill(slot, sizeBytes, value);
                slots.get(slot).first = value;
                slots.get(slot).rest = value;
            });
        }

        @Override
        public void move(int from, int to) {
            slots.swap(from, to);
            inner.move(from, to);
        }

        @Override
        public void exchange(int own, int shared) {
            synchronized (slots) {
                slots.swap(own, shared);
                inner.exchange(own, shared);
            }
        }

        @Override
        public void close() {
            call(inner::close);
        }
    }
}
