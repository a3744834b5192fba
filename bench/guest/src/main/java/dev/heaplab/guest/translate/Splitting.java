package dev.heaplab.guest.translate;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.flow.Flow;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.flow.Variable;
import dev.heaplab.guest.runtime.Code;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Runs a method whose translation does not fit in one of the host's as several {@linkplain Code.Part parts}. Between
 * them, its variables and then its operands wait in an array; no safepoint lies there.
 */
final class Splitting {
    private static final int MAX_STEPS = 4000;
    private static final int RESUME_SLOTS = 3;
    private static final MethodTypeDesc RESUME =
            Helper.of(Code.Part.class, "resume").type();

    private final Program program;
    private final GuestMethod method;
    private final Flow flow;
    private final Code.Part[] byStep;

    Splitting(Program program, GuestMethod method, Flow flow) {
        this.program = program;
        this.method = method;
        this.flow = flow;
        this.byStep = new Code.Part[flow.steps().size()];
    }

    /** The translation of these steps, if it fits. */
    static Optional<HostClass.Written> unlessTooLarge(List<Step> steps, Supplier<HostClass.Written> translation) {
        try {
            return steps.size() > MAX_STEPS ? Optional.empty() : Optional.of(translation.get());
        } catch (IllegalArgumentException e) {
            if (steps.size() > 1 && String.valueOf(e.getMessage()).startsWith("Code length")) {
                return Optional.empty();
            }
            throw e;
        }
    }

    void writeDriver(Emitter out) {
        divide(flow.steps());
        CodeBuilder code = out.code.lineNumber(0);
        code.loadConstant(1 + flow.maxLocals() + method.code().maxStack()).newarray(TypeKind.LONG);
        String sorts = method.arguments();
        for (int index = 0, slot = 0; index < sorts.length(); slot += Descriptors.slots(sorts.charAt(index++))) {
            code.dup().loadConstant(slot);
            out.loadPacked(sorts.charAt(index), slot);
            code.lastore();
        }
        out.constant(byStep, Code.Part[].class);
        Helper.of(Code.Part.class, "runAll").invoke(code.aload(out.thread).lload(out.frame));
        out.unpack(method.result());
        code.return_(Signatures.kind(method.result()));
    }

    private void divide(List<Step> steps) {
        int first = steps.getFirst().index();
        unlessTooLarge(steps, () -> writePart(steps))
                .ifPresentOrElse(
                        part -> Arrays.fill(byStep, first, first + steps.size(), (Code.Part) program.instantiate(part)),
                        () -> {
                            divide(steps.subList(0, steps.size() / 2));
                            divide(steps.subList(steps.size() / 2, steps.size()));
                        });
    }

    private HostClass.Written writePart(List<Step> steps) {
        HostClass host = new HostClass(
                program,
                Signatures.className(method) + "$part" + steps.getFirst().index());
        return host.write(
                Signatures.describe(Code.Part.class),
                Modifier.FINAL,
                method,
                type -> type.withMethodBody(
                        "resume",
                        RESUME,
                        Modifier.PUBLIC,
                        code -> new Part(new Emitter(code, host, Math.max(RESUME_SLOTS, flow.maxLocals())), steps)
                                .write()));
    }

    private final class Part implements Route {
        private final Emitter out;
        private final CodeBuilder code;
        private final List<Step> steps;
        private final Body body;
        private final int state;
        private final Map<Step, Label> exits = new LinkedHashMap<>();

        Part(Emitter out, List<Step> steps) {
            this.out = out;
            this.code = out.code;
            this.steps = steps;
            this.state = out.reserve(1);
            this.body = new Body(out, method, flow, steps, RESUME_SLOTS);
        }

        void write() {
            List<SwitchCase> entries = entries().stream()
                    .mapToObj(index -> SwitchCase.of(index, code.newLabel()))
                    .toList();
            code.aload(2).astore(state).iload(1).lookupswitch(entries.getFirst().target(), entries);
            for (SwitchCase entry : entries) {
                code.labelBinding(entry.target());
                restore(flow.steps().get(entry.caseValue()));
            }
            body.write(this);
            exits.forEach(this::exit);
        }

        @Override
        public Label to(Step step) {
            return has(step) ? body.label(step) : exits.computeIfAbsent(step, _ -> code.newLabel());
        }

        @Override
        public void leave() {
            if (method.result() != 'V') {
                int result = out.stash(String.valueOf(method.result()));
                save(0, method.result(), result);
                out.release(result);
            }
            code.loadConstant(Code.Part.RETURNED).ireturn();
        }

        private boolean has(Step step) {
            return step.index() >= steps.getFirst().index()
                    && step.index() <= steps.getLast().index();
        }

        /** The steps that other parts lead to, and the first. */
        private BitSet entries() {
            BitSet entries = new BitSet();
            entries.set(steps.getFirst().index());
            for (Step step : flow.steps()) {
                if (!has(step)) {
                    Stream.concat(
                                    step.successors().stream(),
                                    step.handlers().stream().map(Step.Handler::start))
                            .filter(this::has)
                            .forEach(target -> entries.set(target.index()));
                }
            }
            return entries;
        }

        private void restore(Step step) {
            for (Variable variable : step.live()) {
                load(variable.slot(), variable.sort());
                out.store(variable.sort(), variable.slot());
            }
            if (step.index() == 0) {
                body.enter();
            }
            for (int index = 0; index < step.stack().length(); index++) {
                load(flow.maxLocals() + index, step.stack().charAt(index));
            }
            code.goto_(body.label(step));
        }

        private void exit(Step target, Label label) {
            code.labelBinding(label);
            String sorts = target.stack();
            int first = out.stash(sorts);
            for (int index = 0, slot = first;
                    index < sorts.length();
                    slot += Descriptors.slots(sorts.charAt(index++))) {
                save(flow.maxLocals() + index, sorts.charAt(index), slot);
            }
            out.release(first);
            target.live().forEach(variable -> save(variable.slot(), variable.sort(), variable.slot()));
            code.loadConstant(target.index()).ireturn();
        }

        private void load(int index, char sort) {
            code.aload(state).loadConstant(index).laload();
            out.unpack(sort);
        }

        private void save(int index, char sort, int slot) {
            code.aload(state).loadConstant(index);
            out.loadPacked(sort, slot);
            code.lastore();
        }
    }
}
