package dev.heaplab.alloc.contract;

/** The contract's assertions. */
final class Expect {
    private Expect() {}

    /** The invariant says what should have held; the detail's {@code %d} and {@code %x} take the values. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
    static void that(boolean holds, String invariant, String detail, Object... values) {
        if (!holds) {
            throw new AssertionError("broken invariant \"%s\": %s".formatted(invariant, detail.formatted(values)));
        }
    }

    /** The call must throw an exception that names the address in hexadecimal. */
    static void refusal(String what, long address, Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            boolean named = String.valueOf(e.getMessage()).contains("0x" + Long.toHexString(address));
            that(named, "refusing " + what + " names the address", "for 0x%x it threw %s", address, e);
            return;
        }
        that(false, what + " is refused", "that of 0x%x was not", address);
    }
}
