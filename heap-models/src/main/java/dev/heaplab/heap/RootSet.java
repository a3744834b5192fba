package dev.heaplab.heap;

import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** Roots that a language runtime keeps itself, such as its stacks. It is called while all mutators are stopped. */
public interface RootSet {
    /** Passes each reference that is not null to {@code replacement} once, and keeps what that returns. */
    void update(IntUnaryOperator replacement);

    /** Names each root, for the verifier and for dumps. Null ones may be among them. */
    void describe(Consumer<Root> roots);
}
