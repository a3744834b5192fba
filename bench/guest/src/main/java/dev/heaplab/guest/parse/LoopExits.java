package dev.heaplab.guest.parse;

import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.emit.Signatures;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.ir.Op;
import dev.heaplab.guest.ir.Value;
import dev.heaplab.guest.ops.Profile;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets a call that stays in a loop go on in a better translation, which takes the live variables as its arguments. */
public final class LoopExits {
    /** The host's methods take up to 255 slots. */
    private static final int MAX_VARIABLES = 120;

    private LoopExits() {}

    /** The sorts of the arguments of the translation that starts at a loop's head. */
    public static String arguments(Step head) {
        StringBuilder sorts = new StringBuilder();
        head.live().forEach(variable -> sorts.append(variable.sort()));
        return sorts.toString();
    }

    /** Counts a turn at a loop's head, and leaves there once the loop is hot. */
    static void add(Scope scope, @Nullable Profile profile, Step head, List<Value> live) {
        boolean canLeave = scope.outer == null && head.stack().isEmpty() && live.size() <= MAX_VARIABLES;
        if (profile == null
                || !canLeave
                || !scope.tier.keepsProfile()
                || (scope.tier == Tier.LOOP && profile.isLoopHot(head.index()))) {
            return;
        }
        Builder builder = scope.builder;
        GuestMethod method = scope.method;
        Builder.Path stays = builder.branch(
                Opcode.IFEQ, builder.help('I', Profile.class, "turn", Value.of(profile), Value.of(head.index())));
        builder.cover(null);
        builder.block().isRare = true;
        Op.Writer leave = (out, roots) -> {
            out.hideFrame();
            out.threadAndFrame(roots);
            out.code.invokestatic(
                    ClassDesc.ofInternalName(Signatures.loopName(method, head.index())),
                    Signatures.RUN,
                    Signatures.of(arguments(head), method.result()));
        };
        builder.leave(builder.add(Op.Role.SAFEPOINT, method.result(), leave, live.toArray(Value[]::new)));
        builder.resume(stays);
    }
}
