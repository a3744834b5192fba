package dev.heaplab.guest.parse;

import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.flow.Effect;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.ir.Op;
import dev.heaplab.guest.ir.Value;
import dev.heaplab.guest.ops.Checks;
import dev.heaplab.guest.ops.Monitors;
import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.ArrayStoreInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.IncrementInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.NewMultiArrayInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.NewPrimitiveArrayInstruction;
import java.lang.classfile.instruction.NewReferenceArrayInstruction;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;

/** Translates one step at a time. */
final class Instructions {
    private final Scope scope;
    private final Builder builder;
    private final Parser parser;
    private final Calls calls;
    private final Accesses accesses;
    private final Branches branches;

    Instructions(Scope scope, Source source, Parser parser) {
        this.scope = scope;
        this.builder = scope.builder;
        this.parser = parser;
        this.calls = new Calls(scope, source);
        this.accesses = new Accesses(scope);
        this.branches = new Branches(scope, parser);
    }

    /** Each instruction resolves what it names before it adds any op, so a failure can take its place. */
    void translate(Step step) {
        try {
            translate(step, step.instruction());
        } catch (LinkageFailure failure) {
            Opcode opcode = step.instruction().opcode();
            Builder.Path isNull =
                    opcode.kind() == Opcode.Kind.TYPE_CHECK ? builder.branch(Opcode.IFEQ, scope.pop()) : null;
            builder.fail(Checks.class, "unresolved", Value.of(failure));
            if (isNull != null) {
                builder.resume(isNull);
                scope.push(opcode == Opcode.CHECKCAST ? Value.NULL : Value.of(0));
            }
        }
    }

    private void translate(Step step, Instruction instruction) {
        Opcode opcode = instruction.opcode();
        switch (opcode.kind()) {
            case NOP -> {}
            case LOAD -> scope.push(parser.local(((LoadInstruction) instruction).slot()));
            case STORE -> parser.assign(step.storedSlot(), scope.pop());
            case INCREMENT -> increment((IncrementInstruction) instruction);
            case STACK -> rearrange(opcode, step.stack());
            case CONVERT, OPERATOR -> operator(instruction);
            case CONSTANT -> accesses.constant((ConstantInstruction) instruction);
            case FIELD_ACCESS -> accesses.field((FieldInstruction) instruction);
            case ARRAY_LOAD -> accesses.loadElement(((ArrayLoadInstruction) instruction).typeKind());
            case ARRAY_STORE -> accesses.storeElement(step, ((ArrayStoreInstruction) instruction).typeKind());
            case INVOKE -> calls.invoke(step, (InvokeInstruction) instruction);
            case INVOKE_DYNAMIC -> calls.invokeDynamic(step, (InvokeDynamicInstruction) instruction);
            case NEW_OBJECT -> scope.creations.object(scope, (NewObjectInstruction) instruction);
            case NEW_PRIMITIVE_ARRAY ->
                scope.creations.array(
                        scope,
                        ((NewPrimitiveArrayInstruction) instruction).typeKind().upperBound());
            case NEW_REF_ARRAY ->
                scope.creations.array(
                        scope,
                        ((NewReferenceArrayInstruction) instruction)
                                .componentType()
                                .asSymbol());
            case NEW_MULTI_ARRAY -> scope.creations.nestedArrays(scope, (NewMultiArrayInstruction) instruction);
            case TYPE_CHECK -> branches.typeCheck((TypeCheckInstruction) instruction);
            case MONITOR ->
                builder.add(
                        Op.Role.SAFEPOINT,
                        'V',
                        Builder.calling(Monitors.class, opcode == Opcode.MONITORENTER ? "enter" : "exit"),
                        scope.pop());
            case BRANCH -> branches.branch(step);
            case TABLE_SWITCH, LOOKUP_SWITCH -> branches.select(step);
            case DISCONTINUED_JSR -> {
                scope.push(Value.NULL);
                parser.jump(step.targets().getFirst());
            }
            case DISCONTINUED_RET -> parser.jump(step.targets().getFirst());
            case RETURN ->
                parser.leave(opcode == Opcode.RETURN ? Value.NONE : scope.narrow(scope.method.result(), scope.pop()));
            case THROW_EXCEPTION -> builder.fail(Checks.class, "raise", scope.pop());
        }
    }

    private void increment(IncrementInstruction increment) {
        Value before = parser.local(increment.slot());
        parser.assign(
                increment.slot(),
                scope.compute(OperatorInstruction.of(Opcode.IADD), 'I', before, Value.of(increment.constant())));
    }

    private void rearrange(Opcode opcode, String sorts) {
        Value[] before = scope.pop(sorts.length());
        char[] places = new char[before.length];
        for (char place = 0; place < places.length; place++) {
            places[place] = place;
        }
        for (char place : Effect.rearranged(opcode, new String(places), sorts).toCharArray()) {
            scope.push(before[place]);
        }
    }

    private void operator(Instruction operator) {
        switch (operator.opcode()) {
            case IDIV, IREM -> scope.push(builder.help('I', Checks.class, "intDivisor", scope.pop()));
            case LDIV, LREM -> scope.push(builder.help('J', Checks.class, "longDivisor", scope.pop()));
            case ARRAYLENGTH -> {
                accesses.length();
                return;
            }
            default -> {}
        }
        Effect effect = Effect.of(operator);
        scope.push(scope.compute(operator, effect.result(), scope.pop(effect.pops())));
    }
}
