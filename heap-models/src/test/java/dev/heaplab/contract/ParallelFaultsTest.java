package dev.heaplab.contract;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.contract.Cheney.Halves;
import dev.heaplab.layout.MarkWord;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ParallelFaultsTest extends FaultBench {
    private static final long CLAIMED = MarkWord.forwardingTo(0);

    @Test
    void twoWorkersThatBothCopyAnObject() {
        CollectorPlugin plugin = faulty(
                heap -> new TwoWorkers(heap) {
                    @Override
                    boolean claim(long address, long mark) {
                        model.memory().putLongRelease(address, CLAIMED);
                        return true;
                    }
                },
                Trait.PARALLEL);
        caught(plugin, CollectorContract::anObjectWithManyHoldersIsCopiedOnceAndWhole, "broken invariant");
    }

    @Test
    void aForwardedFlagThatIsReadBeforeItsAddress() {
        CollectorPlugin plugin = faulty(
                heap -> new TwoWorkers(heap) {
                    @Override
                    long awaitCopy(long address) {
                        return fate(address);
                    }
                },
                Trait.PARALLEL);
        caught(plugin, CollectorContract::anObjectWithManyHoldersIsCopiedOnceAndWhole, "broken invariant");
    }

    @Test
    void theCollectorThatThoseFaultsChangeIsSound() {
        contract(faulty(TwoWorkers::new, Trait.PARALLEL), 1).anObjectWithManyHoldersIsCopiedOnceAndWhole();
    }

    @Test
    void aCollectionThatWaitsForAThreadThatHasExited() {
        Semaphore answer = new Semaphore(0);
        patience = Duration.ofSeconds(2);
        CollectorPlugin plugin = faulty(heap -> new Halves(heap) {
            private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

            @Override
            public MutatorContext attach(BumpBuffer buffer, Counters counters) {
                threads.add(Thread.currentThread());
                return super.attach(buffer, counters);
            }

            @Override
            public void collect(Pause pause) {
                if (!threads.stream().allMatch(Thread::isAlive)) {
                    answer.acquireUninterruptibly();
                }
                super.collect(pause);
            }
        });
        try {
            caught(plugin, CollectorContract::threadsThatExitOrBlockNeverStallACollection, "nothing hangs.*Semaphore");
        } finally {
            answer.release(1000);
        }
    }

    /** Scans level by level. Two workers share the slots of a wide level, and claim an object before they copy it. */
    private static class TwoWorkers extends Halves {
        TwoWorkers(HeapContext heap) {
            super(heap);
        }

        @Override
        void scanCopies() {
            for (long object = start; object < free; ) {
                LongStream.Builder level = LongStream.builder();
                for (; object < free; object += model.sizeBytes(object)) {
                    model.forEachSlot(object, level);
                }
                long[] slots = level.build().toArray();
                Crew.run(2, Crew.FOR_EVER, worker -> {
                    for (int index = worker * slots.length / 2; index < (worker + 1) * slots.length / 2; index++) {
                        update(slots[index]);
                    }
                });
            }
        }

        @Override
        long forward(long address) {
            long mark = model.memory().getLongVolatile(address);
            if (MarkWord.isForwarded(mark) || !claim(address, mark)) {
                return awaitCopy(address);
            }
            long sizeBytes = model.sizeBytes(address, model.descriptor(address, mark));
            long copy;
            synchronized (this) {
                copy = free;
                free += sizeBytes;
            }
            model.copyBody(address, copy, sizeBytes);
            model.memory().putLong(copy, mark);
            model.memory().putLongRelease(address, MarkWord.forwardingTo(copy));
            return copy;
        }

        boolean claim(long address, long mark) {
            return model.memory().compareAndSetLong(address, mark, CLAIMED);
        }

        long awaitCopy(long address) {
            while (model.memory().getLongVolatile(address) == CLAIMED) {
                Thread.onSpinWait();
            }
            return fate(address);
        }
    }
}
