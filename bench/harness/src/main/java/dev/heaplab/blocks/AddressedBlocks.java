package dev.heaplab.blocks;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** The part of {@link Blocks} that is the same for every subject: the table of addresses, and writing to blocks. */
public abstract class AddressedBlocks implements Blocks {
    private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(long[].class);
    private static final long EVERY_BYTE = 0x0101_0101_0101_0101L;

    private final long[] addresses;

    /** An empty slot of {@code addresses} is 0. */
    protected AddressedBlocks(long[] addresses) {
        this.addresses = addresses;
    }

    protected abstract byte getByte(long address);

    protected abstract void putByte(long address, byte value);

    protected abstract void putInt(long address, int value);

    protected abstract void putLong(long address, long value);

    protected abstract void fillRange(long address, long bytes, byte value);

    /** Stores the result of a request, which is 0 if it failed. */
    protected final void keep(int slot, long address, long sizeBytes) {
        if (address == 0) {
            throw new Exhausted(sizeBytes);
        }
        addresses[slot] = address;
    }

    /** Empties a slot, and returns what it held. */
    protected final long take(int slot) {
        long address = addresses[slot];
        addresses[slot] = 0;
        return address;
    }

    @Override
    public final long address(int slot) {
        return addresses[slot];
    }

    @Override
    public final byte mark(int slot) {
        return getByte(addresses[slot]);
    }

    @Override
    public final void mark(int slot, byte value) {
        putByte(addresses[slot], value);
    }

    @Override
    public void fill(int slot, long sizeBytes, byte value) {
        fillBlock(addresses[slot], sizeBytes, value);
    }

    /** Small blocks get overlapping stores, since a branch on a random size costs more than an allocation does. */
    protected final void fillBlock(long address, long sizeBytes, byte value) {
        long word = (value & 0xFFL) * EVERY_BYTE;
        if (sizeBytes >= 4 && sizeBytes <= 16) {
            long inset = ((sizeBytes - 1) >>> 3) << 2; // 0 up to 8 bytes, then 4.
            putInt(address, (int) word);
            putInt(address + inset, (int) word);
            putInt(address + sizeBytes - 4 - inset, (int) word);
            putInt(address + sizeBytes - 4, (int) word);
        } else if (sizeBytes > 16 && sizeBytes <= 64) {
            long last = sizeBytes - Long.BYTES;
            for (long offset = 0; offset < 64; offset += Long.BYTES) {
                putLong(address + Math.min(offset, last), word);
            }
        } else {
            fillRange(address, sizeBytes, value);
        }
    }

    @Override
    public final boolean holds(int slot) {
        return (long) SLOT.getAcquire(addresses, slot) != 0;
    }

    @Override
    public void move(int from, int to) {
        SLOT.setRelease(addresses, to, take(from));
    }

    @Override
    public void exchange(int own, int shared) {
        addresses[own] = (long) SLOT.getAndSet(addresses, shared, addresses[own]);
    }
}
