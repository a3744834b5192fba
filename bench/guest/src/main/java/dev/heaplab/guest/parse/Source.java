package dev.heaplab.guest.parse;

import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;

import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.flow.Flow;
import dev.heaplab.guest.flow.Loops;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.ops.Profile;
import java.lang.classfile.Opcode;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A method's code, and what all its translations and inlined copies share. */
public final class Source {
    /** A method with more steps is translated in parts, and only once. */
    public static final int MAX_WHOLE_STEPS = 4000;

    public final Flow flow;

    /** Absent if the method never gets a hot translation. */
    public final @Nullable Profile profile;

    final GuestMethod method;
    final Loops loops;

    /** The methods that stand for dynamic call sites, by bci. Each is made once, since a lambda's class must be. */
    final Map<Integer, GuestMethod> expansions = new HashMap<>();

    Source(Program program, GuestMethod method) {
        this.method = method;
        try {
            flow = Flow.of(method);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new LinkageFailure(VerifyError.class, method + " has malformed code: " + e.getMessage());
        }
        loops = new Loops(flow, flow.steps().getFirst());
        int steps = flow.steps().size();
        boolean once = method.name().equals(CLASS_INIT_NAME) || steps > MAX_WHOLE_STEPS || program.isWatched(method);
        profile = once ? null : new Profile(steps, program.settings.hotCalls());
    }

    boolean has(Opcode opcode) {
        for (Step step : flow.steps()) {
            if (step.instruction().opcode() == opcode) {
                return true;
            }
        }
        return false;
    }
}
