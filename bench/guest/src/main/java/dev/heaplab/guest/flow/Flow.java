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
        // The JDK makes a method's labels at the first walk of its code, without a lock.
        synchronized (method) {
            Listing listing = new Listing(method);
            List<Step> steps = new Explorer(listing).explore();
            Liveness.compute(steps);
            return new Flow(steps, listing.maxLocals());
        }
    }

    /** The variables that some handler reads. */
    public List<Variable> variablesOfHandlers() {
        BitSet live = new BitSet();
        for (Step step : steps) {
            for (Step.Handler handler : step.handlers) {
                live.or(handler.start().live);
            }
        }
        return Variable.ofBits(live);
    }
}
