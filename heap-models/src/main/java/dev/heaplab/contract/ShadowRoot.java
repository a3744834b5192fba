package dev.heaplab.contract;

import dev.heaplab.verdict.ContractViolation;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** A frame slot, a global root or a pin, and the object that it should hold. Thread-safe. */
public final class ShadowRoot {
    private final String name;
    private final IntSupplier reader;
    private final IntConsumer writer;
    private @Nullable ShadowObject object;

    ShadowRoot(String name, IntSupplier reader, IntConsumer writer) {
        this.name = name;
        this.reader = reader;
        this.writer = writer;
    }

    /** The object, after checking that the real root agrees. */
    public synchronized @Nullable ShadowObject get() {
        int actual = reader.getAsInt();
        if (actual != ShadowObject.refOf(object) || (object != null && actual == 0)) {
            throw new ContractViolation(
                    "every root follows its object",
                    "%s holds 0x%x, but the weak phase left %s at 0x%x"
                            .formatted(name, actual, object, ShadowObject.refOf(object)));
        }
        return object;
    }

    public synchronized void set(@Nullable ShadowObject value) {
        writer.accept(ShadowObject.refOf(value));
        object = value;
    }

    /** Sets this, and returns the object. */
    public ShadowObject keep(ShadowObject value) {
        set(value);
        return value;
    }

    @Override
    public String toString() {
        return name;
    }
}
