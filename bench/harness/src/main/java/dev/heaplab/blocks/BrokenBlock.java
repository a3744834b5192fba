package dev.heaplab.blocks;

/** An allocator gave out or kept a block wrongly. */
public final class BrokenBlock extends IllegalStateException {
    private static final long serialVersionUID = 1;

    public BrokenBlock(long address, String fault) {
        super("the block at 0x%x %s".formatted(address, fault));
    }

    BrokenBlock(Blocks blocks, int slot, byte expected) {
        this(
                blocks.address(slot),
                "starts with 0x%02x, not 0x%02x; --verify finds the call that went wrong"
                        .formatted(blocks.mark(slot), expected));
    }
}
