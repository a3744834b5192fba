package dev.heaplab.guest.translate;

import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;

import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.emit.Emitter;
import dev.heaplab.guest.emit.Helper;
import dev.heaplab.guest.emit.HostClass;
import dev.heaplab.guest.emit.Signatures;
import dev.heaplab.guest.emit.Target;
import dev.heaplab.guest.ir.Body;
import dev.heaplab.guest.ir.Graph;
import dev.heaplab.guest.ir.Splitting;
import dev.heaplab.guest.ops.Profile;
import dev.heaplab.guest.parse.Parser;
import dev.heaplab.guest.parse.Program;
import dev.heaplab.guest.parse.Source;
import dev.heaplab.guest.parse.Tier;
import dev.heaplab.guest.runtime.Code;
import dev.heaplab.guest.runtime.Fault;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Modifier;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes the classes for one guest method. */
final class MethodTranslator {
    private static final String FIRST = "first";
    private static final int STATIC = Modifier.PUBLIC | Modifier.STATIC;

    private final Program program;
    private final Target target;
    private final Function<HostClass.Written, Code> instantiate;

    MethodTranslator(Program program, Target target, Function<HostClass.Written, Code> instantiate) {
        this.program = program;
        this.target = target;
        this.instantiate = instantiate;
    }

    /** Translates a method at a tier, or at a lower one if the host cannot take so much code. */
    HostClass.Written translate(GuestMethod method, Tier tier) {
        try {
            boolean mayFit = !Program.hasCode(method) || program.source(method).flow.steps().size() <= Source.MAX_WHOLE_STEPS;
            return (mayFit ? whole(method, tier, tier) : Optional.<HostClass.Written>empty())
                    .or(() -> mayFit ? whole(method, tier, Tier.PLAIN) : Optional.empty())
                    .orElseGet(() -> write(
                            method,
                            tier,
                            new Splitting(target, Parser.parse(program, method, Tier.PLAIN), instantiate)::writeDriver));
        } catch (LinkageFailure failure) {
            throw Fault.of(failure);
        }
    }

    private Optional<HostClass.Written> whole(GuestMethod method, Tier asked, Tier used) {
        Graph graph = Parser.parse(program, method, used);
        return Splitting.unlessTooLarge(() -> write(method, asked, out -> Body.write(out, graph)));
    }

    private HostClass.Written write(GuestMethod method, Tier tier, Consumer<Emitter> body) {
        boolean isHot = tier == Tier.HOT;
        HostClass host = new HostClass(target, isHot ? Signatures.hotName(method) : Signatures.className(method));
        boolean isVirtual = !isHot && !method.isStatic() && !method.isConstructor() && !method.isPrivate();
        boolean warms = !isHot && Program.hasCode(method) && !method.name().equals(CLASS_INIT_NAME);
        Profile profile = warms ? program.source(method).profile : null;
        MethodTypeDesc signature = Signatures.of(method);
        int thread = Signatures.slots(method.arguments());
        ClassDesc superclass =
                isVirtual ? ClassDesc.ofInternalName(Signatures.shapeName(method)) : Signatures.describe(Code.class);
        return host.write(superclass, Modifier.FINAL, type -> {
            String name = profile == null ? Signatures.RUN : FIRST;
            type.withMethodBody(name, signature, STATIC, code -> body.accept(new Emitter(code, host, thread)));
            if (profile != null) {
                type.withMethodBody(Signatures.RUN, signature, STATIC, code -> forward(code, host, method, profile, 0));
            }
            if (isVirtual) {
                type.withMethodBody(
                        Signatures.CALL, signature, Modifier.PUBLIC, code -> forward(code, host, method, profile, 1));
            }
        });
    }

    /** Passes a call on to the translation that should take it. */
    private static void forward(
            CodeBuilder code, HostClass host, GuestMethod method, @Nullable Profile profile, int firstSlot) {
        Emitter out = new Emitter(code, host, firstSlot + Signatures.slots(method.arguments()));
        if (profile != null) {
            Label cold = code.newLabel();
            out.constant(profile);
            out.call(Helper.of(Profile.class, "enter"), -1);
            code.ifeq(cold);
            out.loadAll(method.arguments(), firstSlot);
            out.call(method, true, 0);
            code.return_(Signatures.kind(method.result())).labelBinding(cold);
        }
        out.loadAll(method.arguments(), firstSlot);
        out.threadAndFrame(0);
        code.invokestatic(host.self(), profile == null ? Signatures.RUN : FIRST, Signatures.of(method));
        code.return_(Signatures.kind(method.result()));
    }
}
