package dev.heaplab.guest.ops;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.HeapAccess;

/** Checks that a reference fits an array, for one instruction. That mostly sees the types that it saw last. */
public final class StoreCheck {
    private final Classes classes;
    private final int objectsType;

    /** The types of the last array and value that fitted, in one word, so that racing threads see a true pair. */
    private long lastTypes = -1;

    public StoreCheck(Classes classes) {
        this.classes = classes;
        this.objectsType = classes.load("[Ljava/lang/Object;").test().exactIndex();
    }

    void require(int arrayType, int value, HeapAccess heap) {
        if (arrayType != objectsType && !heap.isNull(value)) {
            long types = (long) arrayType << Integer.SIZE | heap.typeIndex(value);
            if (types != lastTypes) {
                decide(types);
            }
        }
    }

    private void decide(long types) {
        if (!classes.ofType((int) (types >> Integer.SIZE)).component().test().accepts((int) types)) {
            throw Fault.of(
                    ArrayStoreException.class, classes.ofType((int) types).toString());
        }
        lastTypes = types;
    }
}
