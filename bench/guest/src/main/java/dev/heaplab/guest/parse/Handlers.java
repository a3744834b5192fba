package dev.heaplab.guest.parse;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.flow.Flow;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.flow.Variable;
import dev.heaplab.guest.ir.Block;
import dev.heaplab.guest.ir.Op;
import dev.heaplab.guest.ir.Value;
import dev.heaplab.guest.ops.Checks;
import dev.heaplab.guest.runtime.Throwables;
import java.lang.classfile.Opcode;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Translates an exception table. The host catches every exception of the guest, in one landing for each list of handlers,
 * which tests the guest's types in order. A handler cannot know where it came from, so each variable that one reads has a
 * <em>home</em> that follows its assignments.
 */
final class Handlers {
    private final Scope scope;
    private final Builder builder;
    private final Parser parser;
    private final Map<List<Step.Handler>, Block> landings = new HashMap<>();
    private final Set<Step> starts = new HashSet<>();
    private final Map<Variable, Value> homes = new HashMap<>();
    private final Set<Variable> read;
    private final BitSet stored = new BitSet();

    Handlers(Scope scope, Flow flow, Parser parser) {
        this.scope = scope;
        this.builder = scope.builder;
        this.parser = parser;
        this.read = new HashSet<>(flow.variablesOfHandlers());
        for (Step step : flow.steps()) {
            step.handlers().forEach(handler -> starts.add(handler.start()));
            if (step.storedSlot() >= 0) {
                stored.set(step.storedSlot());
            }
        }
    }

    static boolean areNeeded(GuestMethod method) {
        return method.isSynchronized() || !method.code().exceptionHandlers().isEmpty();
    }

    boolean startsAt(Step step) {
        return starts.contains(step);
    }

    /** An argument that is never assigned is its own home. */
    void assigned(int slot, Value value) {
        Variable variable = new Variable(slot, value.sort);
        if (read.contains(variable) && stored.get(slot)) {
            builder.add(Op.move(home(variable), value));
        } else if (read.contains(variable)) {
            homes.put(variable, value);
        }
    }

    /** A variable's value at the start of a handler. */
    Value restore(Variable variable) {
        return stored.get(variable.slot())
                ? builder.add(Op.move(builder.graph.newVariable(variable.sort()), home(variable)))
                : home(variable);
    }

    @Nullable
    Block landing(List<Step.Handler> handlers) {
        Block landing = landings.get(handlers);
        if (landing == null && !handlers.isEmpty()) {
            Builder.Path covered = builder.suspend();
            landing = new Block();
            landing.isRare = true;
            landings.put(handlers, landing);
            builder.resume(new Builder.Path(landing, Facts.NONE));
            dispatch(
                    handlers,
                    builder.add(Op.Role.SAFEPOINT, Descriptors.REFERENCE, Builder.calling(Throwables.class, "caught")));
            builder.resume(covered);
        }
        return landing;
    }

    private Value home(Variable variable) {
        return homes.computeIfAbsent(variable, _ -> builder.graph.newVariable(variable.sort()));
    }

    private void dispatch(List<Step.Handler> handlers, Value exception) {
        for (Step.Handler handler : handlers) {
            if (handler.type() == null) {
                parser.jump(handler.start(), List.of(exception));
                return;
            }
            try {
                Value test = Value.of(scope.program.classes.load(handler.type()).test());
                Builder.Path other =
                        builder.branch(Opcode.IFEQ, builder.help('I', Checks.class, "isInstance", exception, test));
                parser.jump(handler.start(), List.of(exception));
                builder.resume(other);
            } catch (LinkageFailure _) {
                // A class that cannot be loaded has no instances to catch.
            }
        }
        builder.fail(Checks.class, "raise", exception);
    }
}
