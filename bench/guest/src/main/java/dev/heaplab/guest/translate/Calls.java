package dev.heaplab.guest.translate;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.Resolver;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.ops.Selector;
import dev.heaplab.guest.runtime.Initializer;
import dev.heaplab.guest.runtime.Latch;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DirectMethodHandleDesc;

/** Translates the instructions that call methods, and the checks that may run a class's initialiser. */
final class Calls {
    private final Emitter out;
    private final CodeBuilder code;
    private final Spills spills;
    private final Program program;
    private final GuestMethod caller;

    Calls(Emitter out, Spills spills, GuestMethod caller) {
        this.out = out;
        this.code = out.code;
        this.spills = spills;
        this.program = out.program;
        this.caller = caller;
    }

    void requireInitialized(Step step, GuestClass type) {
        if (!program.isInitialized(type, caller)) {
            Label ready = code.newLabel();
            out.constant(program.machine.initializer().latch(type), Latch.class);
            out.call(Latch.class, "isSet");
            code.ifne(ready);
            spills.aroundSlowPath(step, 0, 'V', roots -> {
                out.constant(type, GuestClass.class);
                out.call(Helper.of(Initializer.class, "initialize"), roots);
            });
            code.labelBinding(ready);
        }
    }

    void invoke(Step step, InvokeInstruction call) {
        GuestMethod expanded = program.callSites().expand(caller.owner(), call);
        if (expanded != null) {
            direct(step, expanded);
            return;
        }
        if (call.owner().name().equalsString("java/lang/invoke/MethodHandle")
                && call.name().stringValue().startsWith("invoke")) {
            out.unsupported("java.lang.invoke.MethodHandle." + call.name());
            return;
        }
        GuestMethod resolved = Resolver.method(program.classes, caller.owner(), call);
        GuestMethod target = program.onlyTarget(call, resolved);
        if (target == null) {
            spills.around(step, resolved.arguments().length(), resolved.result(), roots -> virtual(resolved, roots));
        } else if (!Program.doesNothing(target)) {
            if (target.isStatic()) {
                requireInitialized(step, target.owner());
            }
            direct(step, target);
        } else if (!target.isStatic()) {
            code.pop();
        }
    }

    void invokeDynamic(Step step, InvokeDynamicInstruction site) {
        GuestMethod expanded = program.callSites().expand(caller.owner(), site);
        if (expanded == null) {
            DirectMethodHandleDesc bootstrap = site.bootstrapMethod();
            out.unsupported(
                    "invokedynamic by " + Descriptors.sourceName(bootstrap.owner()) + "." + bootstrap.methodName());
        } else {
            direct(step, expanded);
        }
    }

    private void direct(Step step, GuestMethod target) {
        int arguments = target.arguments().length();
        boolean worthAsking = step.handlers().isEmpty()
                && Spills.areNeeded(step, arguments)
                && target.origin() != GuestMethod.Origin.HIDDEN
                && !caller.name().equals(ConstantDescs.CLASS_INIT_NAME);
        if (worthAsking && program.quietness.isQuiet(target)) {
            out.call(target, 0);
        } else {
            spills.around(step, arguments, target.result(), roots -> out.call(target, roots));
        }
    }

    private void virtual(GuestMethod resolved, int roots) {
        ClassDesc shape = ClassDesc.ofInternalName(Signatures.shapeName(resolved));
        int first = out.stash(resolved.arguments());
        code.iload(first);
        out.constant(program.selector(resolved), Selector.class);
        out.call(Selector.class, "select");
        code.checkcast(shape);
        out.loadAll(resolved.arguments(), first);
        code.aload(out.thread);
        out.frameAbove(roots);
        code.invokevirtual(shape, Signatures.CALL, Signatures.of(resolved));
        out.release(first);
    }
}
