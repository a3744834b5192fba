package dev.heaplab.guest.translate;

import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.emit.Emitter;
import dev.heaplab.guest.emit.Helper;
import dev.heaplab.guest.emit.HostClass;
import dev.heaplab.guest.emit.Signatures;
import dev.heaplab.guest.emit.Target;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.ir.Body;
import dev.heaplab.guest.ir.Graph;
import dev.heaplab.guest.ir.Splitting;
import dev.heaplab.guest.ops.Profile;
import dev.heaplab.guest.parse.LoopExits;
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
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes the classes for one guest method. A tier gives way to a plainer one if the host cannot take so much code. */
final class MethodTranslator {
    private static final String FIRST = "first";
    private static final int STATIC = Modifier.PUBLIC | Modifier.STATIC;
    private static final ClassDesc CODE = Signatures.describe(Code.class);

    private final Program program;
    private final Target target;
    private final Function<HostClass.Written, Code> instantiate;

    MethodTranslator(Program program, Target target, Function<HostClass.Written, Code> instantiate) {
        this.program = program;
        this.target = target;
        this.instantiate = instantiate;
    }

    HostClass.Written first(GuestMethod method) {
        Source source;
        try {
            source = Program.hasCode(method) ? program.source(method) : null;
        } catch (LinkageFailure failure) {
            throw Fault.of(failure);
        }
        String name = Signatures.className(method);
        Profile profile = source == null ? null : source.profile;
        boolean mayFit = source == null || source.flow.steps().size() <= Source.MAX_WHOLE_STEPS;
        return fit(
                name,
                mayFit ? List.of(Tier.FIRST, Tier.PLAIN) : List.of(),
                tier -> Parser.parse(program, method, tier),
                body -> writeFirst(new HostClass(target, name), method, profile, body));
    }

    HostClass.Written hot(GuestMethod method) {
        String name = Signatures.hotName(method);
        return fit(
                name,
                List.of(Tier.HOT, Tier.PLAIN),
                tier -> Parser.parse(program, method, tier),
                body -> writeAlone(name, method.arguments(), method.result(), body));
    }

    HostClass.Written loop(GuestMethod method, int headIndex) {
        String name = Signatures.loopName(method, headIndex);
        Step head = program.source(method).flow.steps().get(headIndex);
        return fit(
                name,
                List.of(Tier.LOOP, Tier.PLAIN),
                tier -> Parser.parseFrom(head, program, method, tier),
                body -> writeAlone(name, LoopExits.arguments(head), method.result(), body));
    }

    private HostClass.Written fit(
            String name,
            List<Tier> tiers,
            Function<Tier, Graph> parser,
            Function<Consumer<Emitter>, HostClass.Written> writer) {
        for (Tier tier : tiers) {
            Graph graph = parser.apply(tier);
            Optional<HostClass.Written> whole =
                    Splitting.unlessTooLarge(() -> writer.apply(out -> Body.write(out, graph)));
            if (whole.isPresent()) {
                return whole.get();
            }
        }
        return writer.apply(new Splitting(target, name, parser.apply(Tier.PLAIN), instantiate)::writeDriver);
    }

    private HostClass.Written writeAlone(String name, String arguments, char result, Consumer<Emitter> body) {
        HostClass host = new HostClass(target, name);
        return host.write(
                CODE,
                Modifier.FINAL,
                type -> type.withMethodBody(
                        Signatures.RUN,
                        Signatures.of(arguments, result),
                        STATIC,
                        code -> body.accept(new Emitter(code, host, Signatures.slots(arguments)))));
    }

    private static HostClass.Written writeFirst(
            HostClass host, GuestMethod method, @Nullable Profile profile, Consumer<Emitter> body) {
        boolean isVirtual = !method.isStatic() && !method.isConstructor() && !method.isPrivate();
        MethodTypeDesc signature = Signatures.of(method);
        int thread = Signatures.slots(method.arguments());
        return host.write(
                isVirtual ? ClassDesc.ofInternalName(Signatures.shapeName(method)) : CODE, Modifier.FINAL, type -> {
                    String name = profile == null ? Signatures.RUN : FIRST;
                    type.withMethodBody(name, signature, STATIC, code -> body.accept(new Emitter(code, host, thread)));
                    if (profile != null) {
                        type.withMethodBody(
                                Signatures.RUN, signature, STATIC, code -> forward(code, host, method, profile, 0));
                    }
                    if (isVirtual) {
                        type.withMethodBody(
                                Signatures.CALL,
                                signature,
                                Modifier.PUBLIC,
                                code -> forward(code, host, method, profile, 1));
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
