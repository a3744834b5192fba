package dev.heaplab.heap;

import dev.heaplab.memory.Memory;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;

/** The mutators and global roots of a heap. Their references are read only while the world is stopped. */
final class Roots {
    private final Memory stacks;
    private final Set<Mutator> mutators = new LinkedHashSet<>();
    private final Set<GlobalRoot> globals = new LinkedHashSet<>();
    private final Set<RootSet> sets = new LinkedHashSet<>();

    Roots(Memory stacks) {
        this.stacks = stacks;
    }

    synchronized void add(Mutator mutator) {
        mutators.add(mutator);
    }

    synchronized void remove(Mutator mutator) {
        mutators.remove(mutator);
    }

    synchronized void add(RootSet set) {
        sets.add(set);
    }

    synchronized void remove(RootSet set) {
        sets.remove(set);
    }

    synchronized List<Mutator> mutators() {
        return List.copyOf(mutators);
    }

    synchronized GlobalRoot newGlobal(String name, boolean pinned) {
        stacks.requireOpen();
        GlobalRoot root = new GlobalRoot(this, name, pinned);
        globals.add(root);
        return root;
    }

    synchronized void remove(GlobalRoot root) {
        globals.remove(root);
    }

    /** Replaces each reference that is not null. */
    synchronized void update(IntUnaryOperator replacement) {
        for (Mutator mutator : mutators) {
            for (long slot = mutator.stackBase(); slot < mutator.stackTop(); slot += Integer.BYTES) {
                int ref = stacks.getInt(slot);
                if (ref != Heap.NULL) {
                    stacks.putInt(slot, replacement.applyAsInt(ref));
                }
            }
            mutator.locks.update(replacement);
        }
        for (GlobalRoot root : globals) {
            int ref = root.get();
            if (ref != Heap.NULL) {
                root.relocate(replacement.applyAsInt(ref));
            }
        }
        for (RootSet set : sets) {
            set.update(replacement);
        }
    }

    synchronized void forEachPinned(IntConsumer visitor) {
        for (GlobalRoot root : globals) {
            int ref = root.get();
            if (root.isPinned() && ref != Heap.NULL) {
                visitor.accept(ref);
            }
        }
    }

    synchronized List<Root> describe() {
        List<Root> roots = new ArrayList<>();
        for (Mutator mutator : mutators) {
            for (long slot = mutator.stackBase(); slot < mutator.stackTop(); slot += Integer.BYTES) {
                String name = mutator + " stack slot " + (slot - mutator.stackBase()) / Integer.BYTES;
                roots.add(new Root(Root.Source.FRAME, name, mutator.id(), stacks.getInt(slot)));
            }
            mutator.locks
                    .roots()
                    .forEach(ref -> roots.add(new Root(Root.Source.LOCK, mutator + " lock", mutator.id(), ref)));
        }
        globals.forEach(root -> roots.add(new Root(Root.Source.GLOBAL, "global root " + root.name(), 0, root.get())));
        sets.forEach(set -> set.describe(roots::add));
        roots.removeIf(root -> root.ref() == Heap.NULL);
        return roots;
    }
}
