package dev.heaplab.guest.translate;

import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.HostMethod;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.flow.Flow;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.ops.Checks;
import dev.heaplab.guest.runtime.Code;
import dev.heaplab.guest.runtime.Fault;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.reflect.Modifier;
import java.util.function.Consumer;

/** Writes the class for one guest method. */
final class MethodTranslator {
    private MethodTranslator() {}

    static HostClass.Written translate(Program program, GuestMethod method) {
        if (method.host() != null || method.isNative() || Program.doesNothing(method)) {
            return write(program, method, 0, out -> callHost(out, method));
        }
        Flow flow;
        try {
            flow = Flow.of(method);
        } catch (LinkageFailure failure) {
            throw Fault.of(failure);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw Fault.of(VerifyError.class, method + " has malformed code: " + e.getMessage());
        }
        return Splitting.unlessTooLarge(
                        flow.steps(), () -> write(program, method, flow.maxLocals(), out -> whole(out, method, flow)))
                .orElseGet(() -> write(program, method, 0, new Splitting(program, method, flow)::writeDriver));
    }

    private static HostClass.Written write(Program program, GuestMethod method, int maxLocals, Consumer<Emitter> body) {
        HostClass host = new HostClass(program, Signatures.className(method));
        boolean isVirtual = !method.isStatic() && !method.isConstructor() && !method.isPrivate();
        ClassDesc superclass =
                isVirtual ? ClassDesc.ofInternalName(Signatures.shapeName(method)) : Signatures.describe(Code.class);
        return host.write(superclass, Modifier.FINAL, method, type -> {
            type.withMethodBody(Signatures.RUN, Signatures.of(method), Modifier.PUBLIC | Modifier.STATIC, code -> {
                Emitter out = new Emitter(
                        code.lineNumber(1), host, Math.max(maxLocals, Signatures.slots(method.arguments())));
                if (!method.isStatic() && !method.isConstructor()) {
                    code.iload(0);
                    out.call(Checks.class, "receiver");
                }
                body.accept(out);
            });
            if (isVirtual) {
                Adapters.writeCall(type, host, method);
            }
        });
    }

    private static void whole(Emitter out, GuestMethod method, Flow flow) {
        Body body = new Body(out, method, flow, flow.steps(), Signatures.slots(method.arguments()));
        body.enter();
        body.write(new Route() {
            @Override
            public Label to(Step step) {
                return body.label(step);
            }

            @Override
            public void leave() {
                out.code.return_(Signatures.kind(method.result()));
            }
        });
    }

    private static void callHost(Emitter out, GuestMethod method) {
        HostMethod host = method.host();
        if (host != null) {
            Watching.enterNative(out, method);
            boolean writes = method.result() == 'V';
            if (host.isFenced() && writes) {
                out.fence("releaseFence");
            }
            out.loadAll(method.arguments(), 0);
            out.call(new Helper(Opcode.INVOKESTATIC, host.owner(), host.name(), host.type()), host.isLeaf() ? -1 : 0);
            if (host.isFenced()) {
                out.fence(writes ? "fullFence" : "acquireFence");
            }
        } else if (!Program.doesNothing(method)) {
            out.unsupported("the native method " + method.signature());
            return;
        }
        out.code.return_(Signatures.kind(method.result()));
    }
}
