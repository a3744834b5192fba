package dev.heaplab.guest.ir;

import dev.heaplab.guest.emit.Emitter;
import dev.heaplab.guest.runtime.Site;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Computes a result from operands. The passes see only its role; its code is its own business. */
public final class Op {
    public enum Role {
        /** It has no effect and cannot fail, so it is dropped if nothing uses its result. */
        PURE,
        PLAIN,
        /** It may collect. */
        SAFEPOINT,
        /** It creates an object, and may collect. */
        CREATE,
        /** It reads the field or element of the first operand that the second, a constant, selects. It cannot fail. */
        READ,
        /** As {@link #READ}, but it writes the third operand there. */
        WRITE,
        /** It matters only if the first operand is in the heap. */
        PUBLISH
    }

    /** Writes the code that takes the operands from the host's stack, and leaves the result there. */
    @FunctionalInterface
    public interface Writer {
        Writer NOTHING = (_, _) -> {};

        /** At a safepoint the frame has {@code roots} roots; elsewhere that is negative. */
        void write(Emitter out, int roots);
    }

    public final Value result;

    final Role role;
    final List<Value> operands;
    final Writer writer;
    final @Nullable Site site;

    /** The slow path, which runs if the result is 0 and may replace it. */
    List<Op> fallback = List.of();

    int roots = -1;

    /** The variables that are live after this op. */
    BitSet live = new BitSet(0);

    public Op(Role role, Value result, List<Value> operands, Writer writer, @Nullable Site site) {
        this.role = role;
        this.result = result;
        this.operands = operands;
        this.writer = writer;
        this.site = site;
        for (int index = accesses() ? 1 : 0; index < operands.size(); index++) {
            operands.get(index).share();
        }
    }

    public static Op move(Value target, Value source) {
        return new Op(Role.PURE, target, List.of(source), Writer.NOTHING, null);
    }

    /** Whether the first operand is an object that does not escape here. */
    boolean accesses() {
        return role == Role.READ || role == Role.WRITE || role == Role.PUBLISH;
    }

    /** The variables that are live both before and after this op. */
    BitSet outliving() {
        BitSet across = (BitSet) live.clone();
        if (result.isVariable()) {
            across.clear(result.id);
        }
        return across;
    }

    boolean mayCollect() {
        return role == Role.SAFEPOINT || role == Role.CREATE;
    }

    /** Gives this op a safepoint as its slow path, with the same result or none. */
    public Op orElse(Op slowPath) {
        fallback = List.of(slowPath);
        return this;
    }
}
