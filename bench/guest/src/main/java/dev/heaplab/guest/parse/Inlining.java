package dev.heaplab.guest.parse;

import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.ir.Value;
import java.lang.classfile.Opcode;
import java.util.function.Predicate;

/** Decides which calls are replaced by their callees. That saves frames and roots, and lets objects stay out of the heap. */
@SuppressWarnings("ReferenceEquality")
final class Inlining {
    /** The JIT's time grows faster than a method's size. Sparing an object is worth more of it than sparing a call. */
    private static final int MAX_OPS = 200;

    private static final int MAX_OPS_FOR_OBJECTS = 600;
    private static final int MAX_DEPTH = 9;

    /** The sizes of callees, in bytes of code: for any call that runs, for a frequent one, and for one with a new object. */
    private static final int SMALL = 20;

    private static final int MEDIUM = 80;
    private static final int LARGE = 160;

    /** For each call of the method that is being translated. */
    private static final double FREQUENT = 0.1;

    private Inlining() {}

    static boolean pays(Scope caller, GuestMethod callee, double frequency, Value[] arguments) {
        if (callee.isAbstract() || caller.tier == Tier.PLAIN) {
            return false;
        }
        try {
            boolean sparesACall = frequency > 0
                    && caller.builder.size() <= MAX_OPS
                    && callee.code().codeLength() <= maxBytes(caller, frequency, arguments);
            return (sparesACall || sparesAnObject(caller, callee, arguments)) && isPossible(caller, callee);
        } catch (LinkageFailure _) {
            return false;
        }
    }

    private static int maxBytes(Scope caller, double frequency, Value[] arguments) {
        if (frequency < FREQUENT) {
            return SMALL;
        }
        return takesNewObject(caller, arguments, _ -> true) ? LARGE : MEDIUM;
    }

    /** The program's own objects stay out of the heap from the first call on. For the JDK's that would slow each start. */
    private static boolean sparesAnObject(Scope caller, GuestMethod callee, Value[] arguments) {
        Scope outermost = caller;
        while (outermost.outer != null) {
            outermost = outermost.outer;
        }
        if (!caller.program.settings.escapeAnalysis()
                || caller.builder.size() > MAX_OPS_FOR_OBJECTS
                || outermost.method.owner().module() != null
                || outermost.method.name().equals(CLASS_INIT_NAME)
                || callee.origin() == GuestMethod.Origin.HIDDEN
                || callee.code().codeLength() > LARGE) {
            return false;
        }
        return takesNewObject(caller, arguments, type -> type.module() == null)
                || (callee.owner().module() == null
                        && callee.result() == Descriptors.REFERENCE
                        && caller.program.source(callee).has(Opcode.NEW));
    }

    private static boolean takesNewObject(Scope caller, Value[] arguments, Predicate<GuestClass> counts) {
        for (Value argument : arguments) {
            GuestClass type = caller.creations.isFresh(argument) ? caller.builder.facts.classOf(argument) : null;
            if (type != null && counts.test(type)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isPossible(Scope caller, GuestMethod callee) {
        int depth = 0;
        for (Scope scope = caller; scope != null; scope = scope.outer) {
            if (scope.method == callee || ++depth > MAX_DEPTH || caller.program.isWatched(scope.method)) {
                return false;
            }
        }
        return !Handlers.areNeeded(callee) && caller.program.source(callee).profile != null;
    }
}
