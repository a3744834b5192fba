package dev.heaplab.guest.translate;

import dev.heaplab.guest.classes.GuestField;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.HostMethod;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.classes.Resolver;
import dev.heaplab.guest.flow.Flow;
import dev.heaplab.guest.flow.Step;
import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds the <em>quiet</em> methods: those that reach no safepoint on any path that returns. Their callers need not spill.
 * A path that ends by throwing may allocate, since a caller without a handler never runs again.
 */
final class Quietness {
    private static final int MAX_CODE_BYTES = 100;
    private static final int MAX_DEPTH = 3;

    private final Program program;
    private final Map<GuestMethod, Boolean> known = new HashMap<>();

    Quietness(Program program) {
        this.program = program;
    }

    boolean isQuiet(GuestMethod method) {
        return isQuiet(method, 0);
    }

    private boolean isQuiet(GuestMethod method, int depth) {
        HostMethod host = method.host();
        if (host != null || Program.doesNothing(method)) {
            return host == null || host.isLeaf();
        }
        Boolean verdict = known.get(method);
        if (verdict == null && depth <= MAX_DEPTH) {
            known.put(method, false);
            verdict = isCandidate(method) && returnsQuietly(method, depth);
            known.put(method, verdict);
        }
        return verdict != null && verdict;
    }

    private boolean isCandidate(GuestMethod method) {
        return !method.isNative()
                && !method.isAbstract()
                && !method.isSynchronized()
                && !program.isWatched(method)
                && method.code().codeLength() <= MAX_CODE_BYTES
                && method.code().exceptionHandlers().isEmpty();
    }

    /** A loop is not quiet, because it has to let other threads collect. */
    private boolean returnsQuietly(GuestMethod method, int depth) {
        BitSet returns = new BitSet();
        try {
            for (Step step : Flow.of(method).steps().reversed()) {
                returns.set(step.index(), step.instruction().opcode().kind() == Opcode.Kind.RETURN);
                for (Step successor : step.successors()) {
                    if (successor.index() <= step.index()) {
                        return false;
                    }
                    returns.set(step.index(), returns.get(step.index()) || returns.get(successor.index()));
                }
                if (returns.get(step.index()) && !isQuiet(step.instruction(), method, depth)) {
                    return false;
                }
            }
            return true;
        } catch (LinkageFailure _) {
            return false;
        }
    }

    private boolean isQuiet(Instruction instruction, GuestMethod user, int depth) {
        return switch (instruction.opcode().kind()) {
            case NEW_OBJECT, NEW_PRIMITIVE_ARRAY, NEW_REF_ARRAY, NEW_MULTI_ARRAY, MONITOR, INVOKE_DYNAMIC -> false;
            case CONSTANT ->
                ((ConstantInstruction) instruction).typeKind() != TypeKind.REFERENCE
                        || instruction.opcode() == Opcode.ACONST_NULL;
            case FIELD_ACCESS -> {
                GuestField field = Resolver.field(program.classes, (FieldInstruction) instruction);
                yield !field.isStatic()
                        || (program.isInitialized(field.owner(), user) && !(field.constant() instanceof String));
            }
            case INVOKE -> {
                InvokeInstruction call = (InvokeInstruction) instruction;
                GuestMethod target = program.onlyTarget(call, Resolver.method(program.classes, user.owner(), call));
                yield target != null
                        && (!target.isStatic() || program.isInitialized(target.owner(), user))
                        && isQuiet(target, depth + 1);
            }
            default -> true;
        };
    }
}
