package dev.heaplab.guest.runtime;

/** The superclass of all translated code. */
public abstract class Code {
    protected Code() {}

    public static Object[] constants(Class<?> code) {
        return ((Linker) code.getClassLoader()).constants(code);
    }

    /** Calls one method. Each argument and the result are the bits of a value. */
    public abstract static class Entry extends Code {
        protected Entry() {}

        public abstract long enter(long[] arguments, GuestThread thread, long frame);
    }

    /** A stretch of a method that is too large for one method of the host. */
    public abstract static class Part extends Code {
        /** What {@link #resume} returns when the method has; its result is then first in the state. */
        public static final int RETURNED = -1;

        protected Part() {}

        /** Runs from a step, with the variables and operands that {@code state} has, and returns the next step. */
        public abstract int resume(int step, long[] state, GuestThread thread, long frame);

        /** Runs a whole method, given the part that has each step. */
        public static long runAll(long[] state, Part[] byStep, GuestThread thread, long frame) {
            for (int step = 0; step != RETURNED; ) {
                step = byStep[step].resume(step, state, thread, frame);
            }
            return state[0];
        }
    }
}
