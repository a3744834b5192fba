package dev.heaplab.memory;

/** An access outside a {@link Memory}. */
public final class StrayAddressException extends IndexOutOfBoundsException {
    private static final long serialVersionUID = 1;

    StrayAddressException(long address, long lengthBytes, long memoryBytes) {
        super("stray access to %d bytes at 0x%x: this memory ends at 0x%x"
                .formatted(lengthBytes, address, memoryBytes));
    }
}
