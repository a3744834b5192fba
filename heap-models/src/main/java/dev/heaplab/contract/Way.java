package dev.heaplab.contract;

/** A way to write a reference. Each must pass the barrier. */
public enum Way {
    PLAIN,
    COMPARE_AND_SET,
    GET_AND_SET;

    static Way of(int number) {
        return Action.choose(values(), number);
    }
}
