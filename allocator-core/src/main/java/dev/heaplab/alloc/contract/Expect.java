package dev.heaplab.alloc.contract;

import static dev.heaplab.verdict.ContractViolation.require;

import dev.heaplab.verdict.ContractViolation;

/** What the contract expects of a bad call. */
final class Expect {
    private Expect() {}

    /** The call must throw an exception that names the address in hexadecimal. */
    static void refusal(String what, long address, Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            boolean named = String.valueOf(e.getMessage()).contains("0x" + Long.toHexString(address));
            require(named, "refusing " + what + " names the address", "for 0x%x it threw %s", address, e);
            return;
        }
        throw new ContractViolation(what + " is refused", "that of 0x%x was not".formatted(address));
    }
}
