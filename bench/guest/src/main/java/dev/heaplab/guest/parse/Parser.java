package dev.heaplab.guest.parse;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestField;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.flow.Loops;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.flow.Variable;
import dev.heaplab.guest.ir.Block;
import dev.heaplab.guest.ir.Graph;
import dev.heaplab.guest.ir.Op;
import dev.heaplab.guest.ir.Value;
import dev.heaplab.guest.ops.Fences;
import dev.heaplab.guest.runtime.Site;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Follows the paths through one method, with a value for each variable and operand. */
public final class Parser {
    private final Scope scope;
    private final Builder builder;
    private final Source source;
    private final Loops loops;
    private final Value[] locals;
    private final Instructions instructions;
    private final @Nullable Handlers handlers;
    private final @Nullable Watching watching;
    private final Map<Step, Join> joins = new HashMap<>();
    private final NavigableMap<Integer, Step> pending = new TreeMap<>();
    private final Join returns;

    /** What covers the whole of an inlined method. */
    private final @Nullable Block landingOfCall;

    private Value receiver = Value.NULL;

    private Parser(Scope scope, Loops loops) {
        this.scope = scope;
        this.builder = scope.builder;
        this.source = scope.program.source(scope.method);
        this.loops = loops;
        this.locals = new Value[source.flow.maxLocals()];
        this.instructions = new Instructions(scope, source, this);
        this.handlers = Handlers.areNeeded(scope.method) ? new Handlers(scope, source.flow, this) : null;
        this.watching = scope.tier != Tier.PLAIN && scope.program.isWatched(scope.method) ? new Watching(scope) : null;
        this.landingOfCall = builder.block().landing;
        this.returns = new Join(builder, landingOfCall);
    }

    /** The optimised graph of a method. */
    public static Graph parse(Program program, GuestMethod method, Tier tier) {
        Scope scope = Scope.outermost(program, tier, new Site(method, 0, null), method.arguments());
        List<Value> arguments = scope.builder.graph.arguments;
        if (!method.isStatic()) {
            scope.builder.facts = Facts.NONE.withNonNull(arguments.getFirst());
        }
        return scope.finish(inline(scope, arguments.toArray(Value[]::new)));
    }

    /** The optimised graph of a method from the head of a loop on. */
    public static Graph parseFrom(Step head, Program program, GuestMethod method, Tier tier) {
        Scope scope = Scope.outermost(program, tier, new Site(method, head.bci(), null), LoopExits.arguments(head));
        scope.builder.graph.continuesCall = true;
        Parser parser = new Parser(scope, new Loops(program.source(method).flow, head));
        Iterator<Value> arguments = scope.builder.graph.arguments.iterator();
        head.live().forEach(variable -> parser.assign(variable.slot(), arguments.next()));
        return scope.finish(parser.runFrom(head));
    }

    /** Adds a method's code at the current place, and returns its result. */
    static Value inline(Scope scope, Value... arguments) {
        Site caller = scope.builder.site;
        scope.builder.site = new Site(scope.method, 0, scope.caller);
        Value result = Program.hasCode(scope.method)
                ? new Parser(scope, scope.program.source(scope.method).loops).run(arguments)
                : Natives.call(scope, arguments);
        scope.builder.site = caller;
        return result;
    }

    Value local(int slot) {
        return locals[slot];
    }

    void assign(int slot, Value value) {
        locals[slot] = value;
        if (handlers != null) {
            handlers.assigned(slot, value);
        }
        if (watching != null) {
            watching.assigned(slot, value);
        }
    }

    /** Ends the current path at a step. */
    void jump(Step target) {
        List<Value> values = new ArrayList<>(scope.stack);
        if (handlers == null || !handlers.startsAt(target)) {
            for (Variable variable : target.live()) {
                values.add(locals[variable.slot()]);
            }
        }
        jump(target, values);
    }

    void jump(Step target, List<Value> values) {
        Join join = joins.get(target);
        if (join == null) {
            join = new Join(builder, landingOfCall);
            joins.put(target, join);
            pending.put(loops.rank(target), target);
        }
        join.arrive(values);
    }

    /** Ends the current path by returning. */
    void leave(Value result) {
        if (scope.method.isConstructor() && hasFinalField(scope.method.owner())) {
            Op.Writer freeze = Builder.calling(Fences.class, "freeze");
            builder.add(Op.Role.PUBLISH, 'V', freeze, receiver, scope.threaded());
        }
        returns.arrive(result);
    }

    private Value run(Value[] arguments) {
        if (watching != null) {
            watching.begin(locals.length);
        }
        for (int index = 0, slot = 0; index < arguments.length; slot += Descriptors.slots(arguments[index++].sort)) {
            assign(slot, arguments[index]);
        }
        receiver = scope.method.isStatic() ? Value.NULL : arguments[0];
        return runFrom(source.flow.steps().getFirst());
    }

    private Value runFrom(Step first) {
        follow(first, false);
        while (!pending.isEmpty()) {
            Step step = Objects.requireNonNull(pending.pollFirstEntry()).getValue();
            enter(step);
            follow(step, true);
        }
        return returns.enter();
    }

    private void enter(Step step) {
        Join join = Objects.requireNonNull(joins.get(step));
        boolean catches = handlers != null && handlers.startsAt(step);
        int operands = step.stack().length();
        List<Variable> live = step.live();
        BitSet changing = null;
        if (catches || loops.isHead(step) || !loops.isReducible()) {
            changing = new BitSet();
            changing.set(0, operands);
            for (int index = 0; index < live.size() && !catches; index++) {
                changing.set(
                        operands + index,
                        !loops.isReducible()
                                || loops.changes(step, live.get(index).slot()));
            }
        }
        List<Value> values = join.enter(changing);
        scope.stack.clear();
        scope.stack.addAll(values.subList(0, operands));
        start(step);
        for (int index = 0; index < live.size(); index++) {
            locals[live.get(index).slot()] =
                    handlers != null && catches ? handlers.restore(live.get(index)) : values.get(operands + index);
        }
        if (catches || !loops.isReducible()) {
            builder.facts = Facts.NONE;
        }
        if (loops.isHead(step)) {
            scope.creations.enterLoop();
        }
        if (loops.isHead(step) && !catches) {
            LoopExits.add(scope, source.profile, step, values.subList(operands, values.size()));
            scope.poll();
        }
    }

    /** Goes on from a step until the path ends. */
    private void follow(Step first, boolean isEntered) {
        boolean mayGoOn = isEntered;
        for (Step step = first; step != null && !builder.isDead(); step = step.next(), mayGoOn = false) {
            if (step.isJumpTarget() && !mayGoOn) {
                jump(step);
                return;
            }
            start(step);
            if (watching != null) {
                watching.before(step);
            }
            instructions.translate(step);
        }
    }

    private void start(Step step) {
        builder.site = new Site(scope.method, step.bci(), scope.caller);
        if (scope.outer == null) {
            builder.cover(handlers == null ? null : handlers.landing(step.handlers()));
        }
    }

    private static boolean hasFinalField(GuestClass type) {
        for (GuestField field : type.declaredFields()) {
            if (!field.isStatic() && Modifier.isFinal(field.flags())) {
                return true;
            }
        }
        return false;
    }
}
