package dev.heaplab.heap;

/** The type of an object in one heap. */
public sealed interface Type permits ObjectType, ArrayType {
    String name();

    /** What the headers of this type's objects hold: the address of its type data, divided by 8. */
    int pointer();
}
