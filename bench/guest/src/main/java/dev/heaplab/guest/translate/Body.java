package dev.heaplab.guest.translate;

import java.lang.classfile.instruction.InvokeInstruction;
import java.util.BitSet;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.flow.Flow;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.runtime.GuestThread;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a run of steps as the body of one host method. */
final class Body {
    private final Emitter out;
    private final GuestMethod method;
    private final Flow flow;
    private final List<Step> steps;
    private final BitSet polled = new BitSet();
    private final Spills spills;
    private final @Nullable Watching watching;
    private final Map<Step, Label> labels = new HashMap<>();

    /** Moves the thread and the frame from {@code threadParameter} to their places, above the guest's variables. */
    Body(Emitter out, GuestMethod method, Flow flow, List<Step> steps, int threadParameter) {
        this.out = out;
        this.method = method;
        this.flow = flow;
        this.steps = steps;
        this.spills = new Spills(out, flow.referencesOfHandlers());
        this.watching =
                out.program.isWatched(method) && steps.size() == flow.steps().size() ? new Watching(out, method) : null;
        CodeBuilder code = out.code.lineNumber(1);
        for (Step step : flow.steps()) {
            step.targets().stream().mapToInt(Step::index).filter(at -> at <= step.index()).forEach(polled::set);
            if (step.instruction() instanceof InvokeInstruction && !out.program.quietness.isQuiet(method)) {
                polled.set(0);
            }
        }
        boolean isLeaf = watching == null && polled.isEmpty() && !anyMaySpill(flow.steps());
        if (!isLeaf || threadParameter != out.thread) {
            code.aload(threadParameter).lload(threadParameter + 1);
            if (!isLeaf) {
                code.loadConstant(GuestThread.FRAME_BYTES
                        + GuestThread.SLOT_BYTES
                                * (flow.maxLocals() + method.code().maxStack()));
                out.call(GuestThread.class, "push");
            }
            code.lstore(out.frame).astore(out.thread);
        }
        if (!isLeaf) {
            spills.begin();
        }
    }

    Label label(Step step) {
        return labels.computeIfAbsent(step, _ -> out.code.newLabel());
    }

    /** What a method does first, when its live arguments are in their slots. */
    void enter() {
        Step first = flow.steps().getFirst();
        first.liveReferences().stream().forEach(spills::assigned);
        if (watching != null) {
            watching.begin(flow);
        }
    }

    void write(Route route) {
        Instructions instructions = new Instructions(out, spills, route, method);
        Handlers handlers = new Handlers(out);
        for (Step step : steps) {
            if (step.isJumpTarget() || labels.containsKey(step)) {
                out.code.labelBinding(label(step));
                spills.forget();
            }
            handlers.cover(step.handlers());
            out.code.lineNumber(step.bci() + 1);
            if (polled.get(step.index())) {
                instructions.poll(step);
            }
            if (watching != null) {
                watching.before(step);
            }
            instructions.translate(step);
            if (watching != null) {
                watching.after(step);
            }
        }
        Step next = steps.getLast().next();
        if (next != null) {
            out.code.goto_(route.to(next));
        }
        handlers.writeStubs(spills, route);
    }

    private static boolean anyMaySpill(List<Step> steps) {
        for (Step step : steps) {
            if (Instructions.maySpill(step)) {
                return true;
            }
        }
        return false;
    }
}
