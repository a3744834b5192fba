package dev.heaplab.guest.translate;

import java.lang.reflect.Modifier;
import dev.heaplab.guest.ops.Polls;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.classes.TypeTest;
import dev.heaplab.guest.flow.Effect;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.ops.Checks;
import dev.heaplab.guest.ops.Elements;
import dev.heaplab.guest.ops.Monitors;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.ArrayStoreInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.NewMultiArrayInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.NewPrimitiveArrayInstruction;
import java.lang.classfile.instruction.NewReferenceArrayInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Translates one step at a time. */
final class Instructions {
    private final Emitter out;
    private final CodeBuilder code;
    private final Spills spills;
    private final Route route;
    private final Calls calls;
    private final Accesses accesses;
    private final Creations creations;
    private final char result;
    private final boolean freezes;

    Instructions(Emitter out, Spills spills, Route route, GuestMethod method) {
        this.out = out;
        this.code = out.code;
        this.spills = spills;
        this.route = route;
        this.calls = new Calls(out, spills, method);
        this.accesses = new Accesses(out, spills, calls, method);
        this.result = method.result();
        this.freezes = method.isConstructor()
                && method.owner().declaredFields().stream()
                        .anyMatch(field -> !field.isStatic() && Modifier.isFinal(field.flags()));
        this.creations = new Creations(out, spills, calls);
    }

    /** Whether a step may need the thread's roots. */
    static boolean maySpill(Step step) {
        Opcode opcode = step.instruction().opcode();
        return !step.handlers().isEmpty()
                || switch (opcode.kind()) {
                    case INVOKE,
                            INVOKE_DYNAMIC,
                            NEW_OBJECT,
                            NEW_PRIMITIVE_ARRAY,
                            NEW_REF_ARRAY,
                            NEW_MULTI_ARRAY,
                            MONITOR -> true;
                    case FIELD_ACCESS -> opcode == Opcode.GETSTATIC || opcode == Opcode.PUTSTATIC;
                    case CONSTANT -> opcode == Opcode.LDC || opcode == Opcode.LDC_W;
                    default -> false;
                };
    }

    void poll(Step step) {
        Label running = code.newLabel();
        out.call(Polls.class, "isRequested");
        code.ifeq(running);
        spills.aroundSlowPath(step, 0, 'V', roots -> out.call(Helper.of(Polls.class, "stop"), roots));
        code.labelBinding(running);
    }

    /** Each instruction resolves what it names before it writes any code, so a failure can take its place. */
    void translate(Step step) {
        try {
            translate(step, step.instruction());
        } catch (LinkageFailure failure) {
            Label isNull = code.newLabel();
            if (step.instruction().opcode().kind() == Opcode.Kind.TYPE_CHECK) {
                code.dup().ifeq(isNull);
            }
            out.constant(failure, LinkageFailure.class);
            out.call(Checks.class, "unresolved");
            code.athrow().labelBinding(isNull);
        }
    }

    private void translate(Step step, Instruction instruction) {
        switch (instruction.opcode().kind()) {
            case LOAD -> {
                LoadInstruction load = (LoadInstruction) instruction;
                out.load(Effect.sort(load.typeKind()), load.slot());
            }
            case STORE -> store((StoreInstruction) instruction);
            case INCREMENT, STACK, CONVERT, NOP -> code.with(instruction);
            case OPERATOR -> operator(instruction);
            case CONSTANT -> accesses.constant(step, (ConstantInstruction) instruction);
            case FIELD_ACCESS -> accesses.field(step, (FieldInstruction) instruction);
            case ARRAY_LOAD -> accesses.loadElement(((ArrayLoadInstruction) instruction).typeKind());
            case ARRAY_STORE -> accesses.storeElement(((ArrayStoreInstruction) instruction).typeKind());
            case INVOKE -> calls.invoke(step, (InvokeInstruction) instruction);
            case INVOKE_DYNAMIC -> calls.invokeDynamic(step, (InvokeDynamicInstruction) instruction);
            case NEW_OBJECT -> creations.object(step, (NewObjectInstruction) instruction);
            case NEW_PRIMITIVE_ARRAY ->
                creations.array(
                        step,
                        ((NewPrimitiveArrayInstruction) instruction).typeKind().upperBound());
            case NEW_REF_ARRAY ->
                creations.array(
                        step,
                        ((NewReferenceArrayInstruction) instruction)
                                .componentType()
                                .asSymbol());
            case NEW_MULTI_ARRAY -> creations.nestedArrays(step, (NewMultiArrayInstruction) instruction);
            case TYPE_CHECK -> typeCheck((TypeCheckInstruction) instruction);
            case MONITOR -> monitor(step);
            case BRANCH ->
                code.branch(
                        overIntegers(instruction.opcode()),
                        route.to(step.targets().getFirst()));
            case DISCONTINUED_JSR ->
                code.iconst_0().goto_(route.to(step.targets().getFirst()));
            case DISCONTINUED_RET -> code.goto_(route.to(step.targets().getFirst()));
            case TABLE_SWITCH -> {
                TableSwitchInstruction table = (TableSwitchInstruction) instruction;
                code.tableswitch(
                        table.lowValue(),
                        table.highValue(),
                        route.to(step.targets().getFirst()),
                        cases(step, index -> table.lowValue() + index));
            }
            case LOOKUP_SWITCH -> {
                List<SwitchCase> cases = ((LookupSwitchInstruction) instruction).cases();
                code.lookupswitch(
                        route.to(step.targets().getFirst()),
                        cases(step, index -> cases.get(index).caseValue()));
            }
            case RETURN -> {
                accesses.narrow(result);
                if (freezes) {
                    out.fence("storeStoreFence");
                }
                route.leave();
            }
            case THROW_EXCEPTION -> {
                out.call(Checks.class, "raise");
                code.athrow();
            }
        }
    }

    private void store(StoreInstruction store) {
        out.store(Effect.sort(store.typeKind()), store.slot());
        if (store.typeKind() == TypeKind.REFERENCE) {
            spills.assigned(store.slot());
        }
    }

    private void operator(Instruction operator) {
        switch (operator.opcode()) {
            case IDIV, IREM -> out.call(Checks.class, "intDivisor");
            case LDIV, LREM -> out.call(Checks.class, "longDivisor");
            case ARRAYLENGTH -> {
                out.call(Elements.class, "length");
                return;
            }
            default -> {}
        }
        code.with(operator);
    }

    private void typeCheck(TypeCheckInstruction check) {
        out.constant(out.program.classes.load(check.type().asInternalName()).test(), TypeTest.class);
        out.call(Checks.class, check.opcode() == Opcode.CHECKCAST ? "cast" : "isInstance");
    }

    private void monitor(Step step) {
        String name = step.instruction().opcode() == Opcode.MONITORENTER ? "enter" : "exit";
        spills.around(step, 1, 'V', roots -> out.call(Helper.of(Monitors.class, name), roots));
    }

    private List<SwitchCase> cases(Step step, IntUnaryOperator valueAt) {
        List<SwitchCase> routed = new ArrayList<>();
        for (int index = 0; index + 1 < step.targets().size(); index++) {
            routed.add(SwitchCase.of(
                    valueAt.applyAsInt(index), route.to(step.targets().get(index + 1))));
        }
        return routed;
    }

    private static Opcode overIntegers(Opcode branch) {
        return switch (branch) {
            case IFNULL -> Opcode.IFEQ;
            case IFNONNULL -> Opcode.IFNE;
            case IF_ACMPEQ -> Opcode.IF_ICMPEQ;
            case IF_ACMPNE -> Opcode.IF_ICMPNE;
            default -> branch;
        };
    }
}
