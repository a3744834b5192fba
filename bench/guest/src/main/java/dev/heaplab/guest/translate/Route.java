package dev.heaplab.guest.translate;

import dev.heaplab.guest.flow.Step;
import java.lang.classfile.Label;

/** Where control goes in the host method that is being written. */
interface Route {
    /** The label to jump to for a step, with that step's operands on the stack. */
    Label to(Step step);

    /** Returns from the guest method, with the result on the stack. */
    void leave();
}
