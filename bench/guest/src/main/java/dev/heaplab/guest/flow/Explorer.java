package dev.heaplab.guest.flow;

import dev.heaplab.guest.classes.Descriptors;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.DiscontinuedInstruction.JsrInstruction;
import java.lang.classfile.instruction.DiscontinuedInstruction.RetInstruction;
import java.lang.classfile.instruction.ExceptionCatch;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Follows every path through a listing, and makes its steps. The subroutines of old class files are copied for each
 * caller, so that {@code jsr} and {@code ret} become plain jumps.
 */
final class Explorer {
    private static final String CAUGHT = String.valueOf(Descriptors.REFERENCE);

    private final Listing listing;
    private final List<ExceptionCatch> catches;
    private final List<Copy> copies = new ArrayList<>();
    private final Deque<Place> pending = new ArrayDeque<>();

    /** The code as it runs under one chain of subroutine calls. */
    private final class Copy {
        final @Nullable Step[] steps = new Step[listing.lines.size()];
        final Map<Integer, Copy> callees = new HashMap<>();
        final @Nullable Copy caller;
        final int entry;
        final int returnPosition;

        Copy(@Nullable Copy caller, int entry, int returnPosition) {
            this.caller = caller;
            this.entry = entry;
            this.returnPosition = returnPosition;
            copies.add(this);
        }
    }

    private record Place(Step step, Copy copy, int position) {}

    Explorer(Listing listing) {
        this.listing = listing;
        this.catches = listing.code.exceptionHandlers();
    }

    List<Step> explore() {
        reach(new Copy(null, -1, -1), 0, "");
        while (!pending.isEmpty()) {
            connect(pending.pop());
        }
        List<Step> steps = new ArrayList<>();
        for (Copy copy : copies) {
            for (Step step : copy.steps) {
                if (step != null) {
                    step.index = steps.size();
                    steps.add(step);
                }
            }
        }
        return steps;
    }

    private Step reach(Copy copy, int position, String stack) {
        Step step = copy.steps[position];
        if (step == null) {
            Listing.Line line = listing.lines.get(position);
            step = new Step(line.instruction(), line.bci(), line.role() != Listing.Role.LOCKING, stack);
            copy.steps[position] = step;
            pending.push(new Place(step, copy, position));
        }
        return step;
    }

    private Step jump(Copy copy, int position, String stack) {
        Step target = reach(copy, position, stack);
        target.isJumpTarget = true;
        return target;
    }

    private void connect(Place place) {
        Step step = place.step();
        Copy copy = place.copy();
        Instruction instruction = step.instruction;
        String stack = Effect.after(instruction, step.stack);
        boolean continues = false;
        switch (instruction.opcode().kind()) {
            case RETURN, THROW_EXCEPTION -> {}
            case BRANCH -> {
                step.targets = List.of(jump(copy, listing.position(((BranchInstruction) instruction).target()), stack));
                continues = instruction.opcode() != Opcode.GOTO && instruction.opcode() != Opcode.GOTO_W;
            }
            case TABLE_SWITCH -> {
                step.targets = new ArrayList<>();
                for (int position : listing.positions((TableSwitchInstruction) instruction, step.bci)) {
                    step.targets.add(jump(copy, position, stack));
                }
            }
            case LOOKUP_SWITCH -> {
                LookupSwitchInstruction lookup = (LookupSwitchInstruction) instruction;
                step.targets = cases(copy, lookup.defaultTarget(), lookup.cases(), stack);
            }
            case DISCONTINUED_JSR ->
                step.targets = List.of(enter(place, listing.position(((JsrInstruction) instruction).target()), stack));
            case DISCONTINUED_RET -> step.targets = List.of(leave(copy, ((RetInstruction) instruction).slot(), stack));
            default -> continues = true;
        }
        if (continues) {
            step.next = reach(copy, place.position() + 1, stack);
        }
        if (listing.lines.get(place.position()).role() == Listing.Role.COVERED
                && (!catches.isEmpty() || listing.unlockHandler >= 0)) {
            step.handlers = handlers(copy, step.bci);
        }
    }

    private List<Step> cases(Copy copy, Label otherwise, List<SwitchCase> cases, String stack) {
        List<Step> targets = new ArrayList<>(List.of(jump(copy, listing.position(otherwise), stack)));
        cases.forEach(each -> targets.add(jump(copy, listing.position(each.target()), stack)));
        return targets;
    }

    private List<Step.Handler> handlers(Copy copy, int bci) {
        List<Step.Handler> handlers = new ArrayList<>();
        for (ExceptionCatch entry : catches) {
            if (listing.code.labelToBci(entry.tryStart()) <= bci && bci < listing.code.labelToBci(entry.tryEnd())) {
                String type = entry.catchType().map(ClassEntry::asInternalName).orElse(null);
                handlers.add(new Step.Handler(type, jump(copy, listing.position(entry.handler()), CAUGHT)));
            }
        }
        if (listing.unlockHandler >= 0) {
            handlers.add(new Step.Handler(null, jump(copies.getFirst(), listing.unlockHandler, CAUGHT)));
        }
        return handlers;
    }

    /** A subroutine is never recursive, so if it is in the chain already, it was left by a jump or an exception. */
    private Step enter(Place call, int entry, String stack) {
        Copy outer = call.copy();
        for (Copy copy = outer; copy.caller != null; copy = copy.caller) {
            outer = copy.entry == entry ? copy.caller : outer;
        }
        Copy caller = outer;
        return jump(
                caller.callees.computeIfAbsent(call.position(), position -> new Copy(caller, entry, position + 1)),
                entry,
                stack);
    }

    /** Returns from the innermost subroutine that began by storing its return address in this slot. */
    private Step leave(Copy innermost, int slot, String stack) {
        for (Copy copy = innermost; copy.caller != null; copy = copy.caller) {
            if (listing.lines.get(copy.entry).instruction() instanceof StoreInstruction store && store.slot() == slot) {
                return jump(copy.caller, copy.returnPosition, stack);
            }
        }
        throw new IllegalArgumentException("a subroutine does not begin by storing its return address");
    }
}
