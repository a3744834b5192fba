package dev.heaplab.alloc;

/** An address that is not a live block was freed, resized or measured. The allocator is unchanged. */
public final class InvalidBlockException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public InvalidBlockException(long address) {
        super("0x%x is not a live block: it has been freed already, or was never allocated".formatted(address));
    }
}
