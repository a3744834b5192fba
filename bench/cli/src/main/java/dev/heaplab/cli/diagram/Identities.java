package dev.heaplab.cli.diagram;

import dev.heaplab.heap.Heap;
import dev.heaplab.heap.WeakTable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/** Numbers the objects that have been drawn, and follows them through collections without keeping them alive. */
final class Identities implements WeakTable {
    /** The ids of those that were last found to be unreachable. */
    Set<Integer> garbage = Set.of();

    private Map<Integer, Integer> idsByRef = new LinkedHashMap<>();
    private int lastId;
    private int freed;

    int idOf(int ref) {
        return idsByRef.computeIfAbsent(ref, _ -> ++lastId);
    }

    /** The objects that no collection has freed, the last to appear first. */
    List<Integer> refs() {
        return List.copyOf(idsByRef.keySet()).reversed();
    }

    /** How many have been freed since the last call. */
    int takeFreed() {
        int count = freed;
        freed = 0;
        return count;
    }

    void clear() {
        idsByRef.clear();
    }

    @Override
    public void sweep(IntUnaryOperator fate) {
        Map<Integer, Integer> survivors = new LinkedHashMap<>();
        idsByRef.forEach((ref, id) -> survivors.put(fate.applyAsInt(ref), id));
        survivors.remove(Heap.NULL);
        freed += idsByRef.size() - survivors.size();
        idsByRef = survivors;
    }
}
