package dev.heaplab.guest.parse;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.Resolver;
import dev.heaplab.guest.emit.Helper;
import dev.heaplab.guest.emit.Signatures;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.ir.Op;
import dev.heaplab.guest.ir.Value;
import dev.heaplab.guest.ops.Checks;
import dev.heaplab.guest.ops.Profile;
import dev.heaplab.guest.ops.Selector;
import dev.heaplab.guest.runtime.Latch;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.reflect.Modifier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Translates the instructions that call methods. */
final class Calls {
    /** A hot call tests for a receiver's class if that has had this share of the calls. */
    private static final double GUARDED_SHARE = 0.2;

    /** The host's methods take 255 slots, of which the code, the thread and the frame need 4. */
    private static final int MAX_ARGUMENT_SLOTS = 251;

    private final Scope scope;
    private final Builder builder;
    private final Program program;
    private final Source source;

    Calls(Scope scope, Source source) {
        this.scope = scope;
        this.builder = scope.builder;
        this.program = scope.program;
        this.source = source;
    }

    void invoke(Step step, InvokeInstruction call) {
        if (expands(step, () -> program.callSites.expand(scope.method.owner(), call))) {
            return;
        }
        if (call.owner().name().equalsString("java/lang/invoke/MethodHandle")
                && call.name().equalsString("invoke")) {
            builder.unsupported("java.lang.invoke.MethodHandle." + call.name());
            return;
        }
        GuestMethod resolved = Resolver.method(program.classes, scope.method.owner(), call);
        if (Signatures.slots(resolved.arguments()) > MAX_ARGUMENT_SLOTS) {
            builder.unsupported("more than " + MAX_ARGUMENT_SLOTS + " slots of arguments to " + resolved);
            return;
        }
        GuestClass declared = program.classes.load(call.owner().asInternalName());
        Value[] arguments = scope.pop(resolved.arguments().length());
        if (resolved.isStatic()) {
            if (!Program.doesNothing(resolved)) {
                scope.requireInitialized(resolved.owner());
            }
        } else if (!resolved.isConstructor() && !builder.facts.isNonNull(arguments[0])) {
            builder.help('I', Checks.class, "nonNull", scope.masked(arguments[0]));
            builder.facts = builder.facts.withNonNull(arguments[0]);
        }
        GuestMethod target = resolved;
        if (call.opcode() != Opcode.INVOKESPECIAL && resolved.isOverridable()) {
            GuestClass receiver = Modifier.isFinal(declared.flags()) ? declared : builder.facts.classOf(arguments[0]);
            target = receiver == null ? null : Hierarchy.select(receiver, resolved);
        }
        scope.push(target == null ? virtual(step, declared, resolved, arguments) : bound(step, target, arguments));
    }

    void invokeDynamic(Step step, InvokeDynamicInstruction site) {
        if (!expands(step, () -> program.callSites.expand(scope.method.owner(), site))) {
            DirectMethodHandleDesc bootstrap = site.bootstrapMethod();
            builder.unsupported(
                    "invokedynamic by " + Descriptors.sourceName(bootstrap.owner()) + "." + bootstrap.methodName());
        }
    }

    /** Calls the method that stands for a dynamic site, if there is one. */
    private boolean expands(Step step, Supplier<@Nullable GuestMethod> expansion) {
        GuestMethod expanded = source.expansions.computeIfAbsent(step.bci(), _ -> expansion.get());
        if (expanded != null) {
            scope.push(bound(step, expanded, scope.pop(expanded.arguments().length())));
        }
        return expanded != null;
    }

    private Value bound(Step step, GuestMethod target, Value[] arguments) {
        if (Program.hasCode(target) && source.profile != null && scope.records(step)) {
            builder.help('V', Profile.class, "reach", Value.of(source.profile), Value.of(step.index()));
        }
        return direct(target, scope.frequency(step), arguments);
    }

    private Value direct(GuestMethod target, double frequency, Value[] arguments) {
        if (!Program.hasCode(target) || Inlining.pays(scope, target, frequency, arguments)) {
            return Parser.inline(new Scope(scope, target, frequency), arguments);
        }
        boolean hot = frequency > 0 && program.hasProfile(target);
        return call(frequency, target.result(), (out, roots) -> out.call(target, hot, roots), arguments);
    }

    private Value virtual(Step step, GuestClass declared, GuestMethod resolved, Value[] arguments) {
        Profile profile = source.profile;
        if (profile == null || scope.frequency(step) <= 0) {
            scope.recordReceiver(step, arguments[0]);
            return dispatch(resolved, scope.frequency(step), arguments);
        }
        Join done = new Join(builder);
        double left = guess(step, profile, declared, resolved, arguments, done);
        builder.block().isRare |= left <= 0;
        done.arrive(dispatch(resolved, left * scope.frequency(step), arguments));
        return done.enter();
    }

    /** Calls the likely targets, each under a test, and returns the share of calls that is left. */
    private double guess(
            Step step, Profile profile, GuestClass declared, GuestMethod resolved, Value[] arguments, Join done) {
        Hierarchy.Assumption sole =
                declared.isInterface() ? null : program.hierarchy().soleTarget(declared, resolved);
        if (sole != null) {
            Builder.Path broken =
                    builder.branch(Opcode.IFNE, builder.help('I', Latch.class, "isSet", Value.of(sole.broken())));
            done.arrive(direct(sole.target(), scope.frequency(step), arguments));
            builder.resume(broken);
            return 0;
        }
        int total = profile.count(step.index());
        int left = total;
        Value typeIndex = Value.NONE;
        for (int receiver = 0; receiver < Profile.RECEIVERS; receiver++) {
            int count = profile.receiverCount(step.index(), receiver);
            int index = profile.receiverType(step.index(), receiver);
            GuestMethod target =
                    count < GUARDED_SHARE * total ? null : Hierarchy.select(program.classes.ofType(index), resolved);
            if (target != null) {
                typeIndex = left == total ? builder.help('I', Checks.class, "typeIndex", arguments[0]) : typeIndex;
                Builder.Path other = builder.branch(Opcode.IF_ICMPNE, typeIndex, Value.of(index));
                builder.facts = builder.facts.withClass(arguments[0], program.classes.ofType(index));
                done.arrive(direct(target, scope.frequency(step) * count / total, arguments));
                builder.resume(other);
                left -= count;
            }
        }
        return (double) left / total;
    }

    private Value dispatch(GuestMethod resolved, double frequency, Value[] arguments) {
        ClassDesc shape = ClassDesc.ofInternalName(Signatures.shapeName(resolved));
        Value[] operands = new Value[1 + arguments.length];
        System.arraycopy(arguments, 0, operands, 1, arguments.length);
        operands[0] = builder.add(
                Op.Role.PLAIN,
                Value.HOST,
                (out, roots) -> {
                    out.call(Helper.of(Selector.class, "select"), roots);
                    out.code.checkcast(shape);
                },
                arguments[0],
                Value.of(program.selector(resolved)));
        Op.Writer writer = (out, roots) -> {
            out.threadAndFrame(roots);
            out.code.invokevirtual(shape, Signatures.CALL, Signatures.of(resolved));
        };
        return call(frequency, resolved.result(), writer, operands);
    }

    private Value call(double frequency, char result, Op.Writer writer, Value[] operands) {
        builder.calls = true;
        builder.block().isRare |= scope.tier == Tier.HOT && frequency <= 0;
        return builder.add(Op.Role.SAFEPOINT, result, writer, operands);
    }
}
