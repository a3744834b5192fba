package dev.heaplab.guest.translate;

import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.classes.TypeTest;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.ops.Checks;
import dev.heaplab.guest.runtime.GuestException;
import dev.heaplab.guest.runtime.Throwables;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Translates an exception table. The host catches every exception of the guest, in one stub for each list of handlers,
 * and the stub tests the guest's types in order.
 */
final class Handlers {
    private static final ClassDesc CAUGHT = Signatures.describe(GuestException.class);

    private final Emitter out;
    private final CodeBuilder code;
    private final Map<List<Step.Handler>, Label> stubs = new LinkedHashMap<>();
    private List<Step.Handler> current = List.of();
    private @Nullable Label start;

    Handlers(Emitter out) {
        this.out = out;
        this.code = out.code;
    }

    /** The code that follows is covered by these handlers. */
    void cover(List<Step.Handler> handlers) {
        if (!handlers.equals(current)) {
            Label here = code.newBoundLabel();
            if (!current.isEmpty()) {
                code.exceptionCatch(
                        Objects.requireNonNull(start),
                        here,
                        stubs.computeIfAbsent(current, _ -> code.newLabel()),
                        CAUGHT);
            }
            if (!handlers.isEmpty()) {
                // A range may not be empty, and a call that does nothing leaves no code.
                code.nop();
            }
            start = here;
            current = handlers;
        }
    }

    void writeStubs(Spills spills, Route route) {
        cover(List.of());
        stubs.forEach((handlers, label) -> {
            BitSet live = new BitSet();
            handlers.forEach(handler -> live.or(handler.start().liveReferences()));
            code.labelBinding(label);
            spills.aroundCatch(live, roots -> out.call(Helper.of(Throwables.class, "caught"), roots));
            dispatch(handlers, route);
        });
    }

    private void dispatch(List<Step.Handler> handlers, Route route) {
        for (Step.Handler handler : handlers) {
            if (handler.type() == null) {
                code.goto_(route.to(handler.start()));
                return;
            }
            try {
                TypeTest test = out.program.classes.load(handler.type()).test();
                code.dup();
                out.constant(test, TypeTest.class);
                out.call(Checks.class, "isInstance");
                code.ifne(route.to(handler.start()));
            } catch (LinkageFailure _) {
                // A class that cannot be loaded has no instances to catch.
            }
        }
        out.call(Checks.class, "raise");
        code.athrow();
    }
}
