package dev.heaplab.heap;

import dev.heaplab.layout.MarkWord;
import dev.heaplab.model.ObjectModel;
import java.util.SplittableRandom;

/** One mutator's sequence of identity hashes. It depends on the mutator's id alone, so runs repeat. */
final class IdentityHashes {
    private final SplittableRandom random;

    IdentityHashes(int mutatorId) {
        random = new SplittableRandom(mutatorId);
    }

    /** Gives an object a hash, unless another mutator does so first. The hash takes the place of a bias. */
    static int install(Locks locks, Mutator mutator, int ref) {
        mutator.requireHeap(locks.accessor().types());
        mutator.requireRunning();
        ObjectModel model = locks.accessor().model();
        MarkWord format = model.layout().mark();
        long address = model.addressOf(format.biasedLocking() ? locks.biases().revoke(mutator, ref) : ref);
        int fresh = mutator.hashes.next();
        while (true) {
            long mark = model.memory().getLongVolatile(address);
            if (format.hash(mark) != 0) {
                return format.hash(mark);
            }
            if (model.memory().compareAndSetLong(address, mark, format.withHash(mark, fresh))) {
                return fresh;
            }
        }
    }

    private int next() {
        return Math.max(1, random.nextInt() >>> 1);
    }
}
