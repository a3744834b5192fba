package dev.heaplab.guest.parse;

import dev.heaplab.guest.ir.Block;
import dev.heaplab.guest.ir.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place where paths meet, each with its own values. Those that differ become the parameters of a block. */
@SuppressWarnings("ReferenceEquality")
final class Join {
    private record Arrival(Builder.Path path, List<Value> values) {}

    private final Builder builder;
    private final @Nullable Block landing;
    private final List<Arrival> arrivals = new ArrayList<>();
    private final BitSet varies = new BitSet();
    private @Nullable Block block;

    /** For paths within the current step. */
    Join(Builder builder) {
        this(builder, builder.block().landing);
    }

    /** The landing covers the place itself, so its variables must exist on every path. */
    Join(Builder builder, @Nullable Block landing) {
        this.builder = builder;
        this.landing = landing;
    }

    /** Ends the current path here, if there is one. */
    void arrive(List<Value> values) {
        if (builder.isDead()) {
            return;
        }
        if (block == null) {
            arrivals.add(new Arrival(builder.suspend(), values));
        } else {
            List<Value> arguments = new ArrayList<>();
            for (int index = varies.nextSetBit(0); index >= 0; index = varies.nextSetBit(index + 1)) {
                arguments.add(values.get(index));
            }
            builder.end(Block.Exit.GOTO, arguments, block);
        }
    }

    /** As {@link #arrive(List)}, with a result that may be none. */
    void arrive(Value result) {
        arrive(List.of(result));
    }

    /** Ends another path than the current one here, with no result. */
    void arriveFrom(Builder.Path path) {
        arrivals.add(new Arrival(path, List.of(Value.NONE)));
    }

    /** Goes on from here, if any path with a result has arrived. */
    Value enter() {
        return arrivals.isEmpty() ? Value.NONE : enter(null).getFirst();
    }

    /** Goes on from here. If more paths may arrive, {@code changing} tells which of their values may differ. */
    List<Value> enter(@Nullable BitSet changing) {
        Arrival first = arrivals.getFirst();
        if (arrivals.size() == 1 && changing == null) {
            builder.resume(first.path);
            return first.values;
        }
        Block start = new Block();
        start.landing = landing;
        start.isRare = true;
        Facts facts = first.path.facts();
        for (Arrival arrival : arrivals) {
            start.isRare &= arrival.path.block().isRare;
            facts = facts.meet(arrival.path.facts());
        }
        List<Value> values = new ArrayList<>(first.values);
        for (int index = 0; index < values.size(); index++) {
            if ((changing != null && changing.get(index)) || differs(index)) {
                varies.set(index);
                values.set(index, builder.graph.newVariable(values.get(index).sort));
                start.parameters.add(values.get(index));
            }
        }
        block = start;
        for (Arrival arrival : arrivals) {
            builder.resume(arrival.path);
            arrive(arrival.values);
        }
        builder.resume(new Builder.Path(start, facts));
        return values;
    }

    private boolean differs(int index) {
        for (Arrival arrival : arrivals) {
            if (arrival.values.get(index) != arrivals.getFirst().values.get(index)) {
                return true;
            }
        }
        return false;
    }
}
