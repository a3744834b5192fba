package dev.heaplab.guest.ir;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * Where the references are at one point of the code: in the host's variables, in the frame's roots, or in both. Changing
 * that adds ops to a list.
 */
@SuppressWarnings("ReferenceEquality")
final class Places {
    private static final Value UNKNOWN = Value.NONE;

    private final List<Value> roots;
    private final BitSet loaded;

    Places() {
        this(new ArrayList<>(), new BitSet());
    }

    private Places(List<Value> roots, BitSet loaded) {
        this.roots = roots;
        this.loaded = loaded;
    }

    Places copy() {
        return new Places(new ArrayList<>(roots), (BitSet) loaded.clone());
    }

    boolean isLoaded(Value reference) {
        return loaded.get(reference.id);
    }

    /** Those of some variables that are loaded. */
    BitSet loaded(BitSet variables) {
        BitSet both = (BitSet) variables.clone();
        both.and(loaded);
        return both;
    }

    /** The root that holds a reference, or -1. */
    int rootOf(Value reference) {
        return roots.indexOf(reference);
    }

    /** A variable has a new value. */
    void assigned(Value reference) {
        Collections.replaceAll(roots, reference, UNKNOWN);
        loaded.set(reference.id);
    }

    /** Notes that a root holds a reference or null, without writing it. */
    void expect(int root, Value reference) {
        if (reference != Value.NULL) {
            Collections.replaceAll(roots, reference, UNKNOWN);
        }
        while (roots.size() <= root) {
            roots.add(UNKNOWN);
        }
        roots.set(root, reference);
    }

    void load(Value value, List<Op> ops) {
        if (value.isMovable() && !isLoaded(value)) {
            int root = rootOf(value);
            if (root < 0) {
                throw new IllegalStateException("a live reference is in neither a variable nor a root");
            }
            ops.add(new Op(Op.Role.PURE, value, List.of(), (out, _) -> out.loadRoot(root), null));
            loaded.set(value.id);
        }
    }

    void save(int root, Value reference, List<Op> ops) {
        ops.add(new Op(Op.Role.PLAIN, Value.NONE, List.of(reference), (out, _) -> out.storeRoot(root), null));
        expect(root, reference);
    }

    /** The first root that holds nothing live. */
    int freeRoot(BitSet live) {
        int root = 0;
        while (root < roots.size() && holdsLive(root, live)) {
            root++;
        }
        return root;
    }

    /** Leaves references in the roots alone. */
    void unload(List<Value> references, BitSet live, List<Op> ops) {
        for (Value reference : references) {
            if (rootOf(reference) < 0) {
                save(freeRoot(live), reference, ops);
            }
            loaded.clear(reference.id);
        }
    }

    /**
     * Prepares a safepoint, after which only the roots are valid, and returns how many there are. One that holds nothing
     * live is cleared, so a dead variable never keeps its object.
     */
    int secure(List<Value> loadedReferences, BitSet live, List<Op> ops) {
        unload(loadedReferences, live, ops);
        int count = roots.size();
        while (count > 0 && !holdsLive(count - 1, live)) {
            count--;
        }
        roots.subList(count, roots.size()).clear();
        for (int root = 0; root < count; root++) {
            if (!holdsLive(root, live) && roots.get(root) != Value.NULL) {
                save(root, Value.NULL, ops);
            }
        }
        loaded.clear();
        return count;
    }

    /** Puts each live reference where {@code wanted} has it. Others stay where they are, or are loaded to make room. */
    void conform(Places wanted, BitSet live, List<Op> ops) {
        for (int root = 0; root < roots.size(); root++) {
            if (holdsLive(root, live) && (wanted.isLoaded(roots.get(root)) || lacks(root, wanted, live))) {
                load(roots.get(root), ops);
            }
        }
        for (int root = 0; root < wanted.roots.size(); root++) {
            if (lacks(root, wanted, live)) {
                load(wanted.roots.get(root), ops);
                save(root, wanted.roots.get(root), ops);
            }
        }
    }

    /** Takes over the null roots of another path. */
    void expectNulls(Places other) {
        for (int root = 0; root < other.roots.size(); root++) {
            if (other.roots.get(root) == Value.NULL) {
                expect(root, Value.NULL);
            }
        }
    }

    /** Forgets that a root is null unless it is on another path too. */
    void keepNulls(Places other) {
        for (int root = 0; root < roots.size(); root++) {
            if (roots.get(root) == Value.NULL && (root >= other.roots.size() || other.roots.get(root) != Value.NULL)) {
                roots.set(root, UNKNOWN);
            }
        }
    }

    /** Whether {@code wanted} has a live reference in a root where this has not. */
    private boolean lacks(int root, Places wanted, BitSet live) {
        return root < wanted.roots.size()
                && wanted.holdsLive(root, live)
                && (root >= roots.size() || roots.get(root) != wanted.roots.get(root));
    }

    private boolean holdsLive(int root, BitSet live) {
        return roots.get(root).isVariable() && live.get(roots.get(root).id);
    }
}
