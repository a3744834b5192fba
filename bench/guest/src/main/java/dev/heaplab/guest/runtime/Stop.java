package dev.heaplab.guest.runtime;

/** Ends the guest at once. No handler of the guest sees it. */
public final class Stop extends Error {
    /** The exit status of a program that needs what is not supported. */
    public static final int UNSUPPORTED = 2;

    private static final long serialVersionUID = 1;

    private final int status;

    private Stop(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    public static Stop exit(int status) {
        return new Stop(status, "");
    }

    public static Stop unsupported(String what) {
        return new Stop(
                UNSUPPORTED,
                "heaplab: not supported: " + what + "\n" + Backtrace.capture().visible());
    }

    public int status() {
        return status;
    }
}
