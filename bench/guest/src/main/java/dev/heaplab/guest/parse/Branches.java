package dev.heaplab.guest.parse;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.flow.Effect;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.ir.Value;
import dev.heaplab.guest.ops.Checks;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Translates the instructions that decide something, and keeps what each outcome tells. A known outcome leaves no code. */
@SuppressWarnings("ReferenceEquality")
final class Branches {
    private record Test(Value subject, GuestClass type) {}

    private final Scope scope;
    private final Builder builder;
    private final Parser parser;

    /** What each result of {@code instanceof} is about. */
    private final Map<Value, Test> tests = new HashMap<>();

    Branches(Scope scope, Parser parser) {
        this.scope = scope;
        this.builder = scope.builder;
        this.parser = parser;
    }

    void typeCheck(TypeCheckInstruction check) {
        GuestClass type = scope.program.classes.load(check.type().asInternalName());
        Value subject = scope.pop();
        boolean fits = builder.facts.fits(subject, type);
        if (check.opcode() == Opcode.CHECKCAST) {
            if (!fits) {
                builder.help('V', Checks.class, "requireType", subject, Value.of(type.test()));
                builder.facts = builder.facts.withType(subject, type);
            }
            scope.push(subject);
        } else if (fits ? builder.facts.isNonNull(subject) : builder.facts.classOf(subject) != null) {
            scope.push(Value.of(fits ? 1 : 0));
        } else {
            scope.push(builder.help('I', Checks.class, "isInstance", subject, Value.of(type.test())));
            tests.put(scope.stack.getLast(), new Test(subject, type));
        }
    }

    void branch(Step step) {
        Opcode opcode = step.instruction().opcode();
        Step target = step.targets().getFirst();
        Value[] operands = scope.pop(Effect.of(step.instruction()).pops());
        switch (opcode) {
            case GOTO, GOTO_W -> parser.jump(target);
            case IFEQ, IFNE, IFNULL, IFNONNULL ->
                compareWithZero(operands[0], opcode == Opcode.IFEQ || opcode == Opcode.IFNULL, target);
            case IF_ACMPEQ -> take(builder.branch(Opcode.IF_ICMPEQ, operands), target);
            case IF_ACMPNE -> take(builder.branch(Opcode.IF_ICMPNE, operands), target);
            default -> take(builder.branch(opcode, operands), target);
        }
    }

    void select(Step step) {
        List<Step> targets = new ArrayList<>(new LinkedHashSet<>(step.targets()));
        List<Builder.Path> paths = builder.fork(targets.size(), List.of(scope.pop()), (code, labels) -> {
            writeSwitch(code, step, target -> labels.get(targets.indexOf(target)));
            return false;
        });
        for (int way = 0; way < paths.size(); way++) {
            builder.resume(paths.get(way));
            parser.jump(targets.get(way));
        }
    }

    private void compareWithZero(Value value, boolean jumpsIfZero, Step target) {
        if (value.isKnown() || builder.facts.isNonNull(value)) {
            if (jumpsIfZero == (value.isKnown() && value.known() == 0)) {
                parser.jump(target);
            }
            return;
        }
        Facts unlessZero = builder.facts;
        Value tested = value;
        Test test = tests.get(value);
        if (value.sort == Descriptors.REFERENCE) {
            unlessZero = unlessZero.withNonNull(value);
            tested = scope.masked(value);
        } else if (test != null) {
            unlessZero = unlessZero.withNonNull(test.subject).withType(test.subject, test.type);
        }
        Builder.Path taken = builder.branch(jumpsIfZero ? Opcode.IFEQ : Opcode.IFNE, tested);
        if (jumpsIfZero) {
            builder.facts = unlessZero;
        }
        take(jumpsIfZero ? taken : new Builder.Path(taken.block(), unlessZero), target);
    }

    private void take(Builder.Path taken, Step target) {
        Builder.Path next = builder.suspend();
        builder.resume(taken);
        parser.jump(target);
        builder.resume(next);
    }

    private static void writeSwitch(CodeBuilder code, Step step, Function<Step, Label> labels) {
        Label otherwise = labels.apply(step.targets().getFirst());
        TableSwitchInstruction table = step.instruction() instanceof TableSwitchInstruction dense ? dense : null;
        List<SwitchCase> sparse = table == null ? ((LookupSwitchInstruction) step.instruction()).cases() : List.of();
        List<SwitchCase> cases = new ArrayList<>();
        for (int index = 0; index + 1 < step.targets().size(); index++) {
            cases.add(SwitchCase.of(
                    table == null ? sparse.get(index).caseValue() : table.lowValue() + index,
                    labels.apply(step.targets().get(index + 1))));
        }
        if (table == null) {
            code.lookupswitch(otherwise, cases);
        } else {
            code.tableswitch(table.lowValue(), table.highValue(), otherwise, cases);
        }
    }
}
