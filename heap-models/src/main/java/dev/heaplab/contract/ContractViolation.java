package dev.heaplab.contract;

/** A heap differs from its shadow, or its collector has broken a promise. */
public final class ContractViolation extends AssertionError {
    private static final long serialVersionUID = 1;

    private final String invariant;

    ContractViolation(String invariant, String detail) {
        super("broken invariant \"" + invariant + "\": " + detail);
        this.invariant = invariant;
    }

    /** What should have held. */
    public String invariant() {
        return invariant;
    }

    @SuppressWarnings("AnnotateFormatMethod")
    static void require(boolean holds, String invariant, String format, Object... arguments) {
        if (!holds) {
            throw new ContractViolation(invariant, format.formatted(arguments));
        }
    }
}
