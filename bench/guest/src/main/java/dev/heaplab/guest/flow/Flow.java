package dev.heaplab.guest.flow;

import dev.heaplab.guest.classes.GuestMethod;
import java.util.BitSet;
import java.util.List;

/**
 * The reachable steps of a method, the first being its entry.
 *
 * @param maxLocals the slots that its variables take
 */
public record Flow(List<Step> steps, int maxLocals) {
    public static Flow of(GuestMethod method) {
        Listing listing = new Listing(method);
        List<Step> steps = new Explorer(listing).explore();
        Liveness.compute(steps);
        return new Flow(steps, listing.maxLocals());
    }

    /** The slots of the references that some handler reads. */
    public BitSet referencesOfHandlers() {
        BitSet slots = new BitSet();
        List<Step.Handler> last = List.of();
        for (Step step : steps) {
            if (!step.handlers.equals(last)) {
                last = step.handlers;
                last.forEach(handler -> slots.or(handler.start().liveReferences()));
            }
        }
        return slots;
    }
}
