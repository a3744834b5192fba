package dev.heaplab.alloc.contract;

/** The contract's assertions. */
final class Expect {
    private Expect() {}

    /** The message says what should have held; its {@code %d} and {@code %x} take the values. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
    static void that(boolean holds, String message, Object... values) {
        if (!holds) {
            throw new AssertionError(message.formatted(values));
        }
    }

    /** The call must throw an exception that names the address in hexadecimal. */
    static void refusal(String what, long address, Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            if (!String.valueOf(e.getMessage()).contains("0x" + Long.toHexString(address))) {
                throw new AssertionError("refusing %s names the address 0x%x".formatted(what, address), e);
            }
            return;
        }
        throw new AssertionError("%s is refused, but that of 0x%x was not".formatted(what, address));
    }
}
