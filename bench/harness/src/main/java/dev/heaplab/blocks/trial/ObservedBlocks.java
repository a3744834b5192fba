package dev.heaplab.blocks.trial;

import dev.heaplab.blocks.Blocks;

/** Passes every call on. An observer overrides those that it watches. */
abstract class ObservedBlocks implements Blocks {
    /** The calls that give a slot a block. */
    enum Request {
        PLAIN,
        ZEROED,
        ALIGNED,
        RESIZE
    }

    final Blocks inner;

    ObservedBlocks(Blocks inner) {
        this.inner = inner;
    }

    /** Sees every request, and must {@link #pass} it on. The alignment is 1 unless the request is for one. */
    abstract void request(Request request, int slot, long sizeBytes, long alignment);

    final void pass(Request request, int slot, long sizeBytes, long alignment) {
        switch (request) {
            case PLAIN -> inner.allocate(slot, sizeBytes);
            case ZEROED -> inner.allocateZeroed(slot, sizeBytes);
            case ALIGNED -> inner.allocateAligned(slot, sizeBytes, alignment);
            case RESIZE -> inner.reallocate(slot, sizeBytes);
        }
    }

    @Override
    public final void allocate(int slot, long sizeBytes) {
        request(Request.PLAIN, slot, sizeBytes, 1);
    }

    @Override
    public final void allocateZeroed(int slot, long sizeBytes) {
        request(Request.ZEROED, slot, sizeBytes, 1);
    }

    @Override
    public final void allocateAligned(int slot, long sizeBytes, long alignment) {
        request(Request.ALIGNED, slot, sizeBytes, alignment);
    }

    @Override
    public final void reallocate(int slot, long sizeBytes) {
        request(Request.RESIZE, slot, sizeBytes, 1);
    }

    @Override
    public final byte mark(int slot) {
        return inner.mark(slot);
    }

    @Override
    public void mark(int slot, byte value) {
        inner.mark(slot, value);
    }

    @Override
    public void fill(int slot, long sizeBytes, byte value) {
        inner.fill(slot, sizeBytes, value);
    }

    @Override
    public final boolean holds(int slot) {
        return inner.holds(slot);
    }

    @Override
    public void move(int from, int to) {
        inner.move(from, to);
    }

    @Override
    public void exchange(int own, int shared) {
        inner.exchange(own, shared);
    }

    @Override
    public final long address(int slot) {
        return inner.address(slot);
    }

    @Override
    public final long usableSize(int slot) {
        return inner.usableSize(slot);
    }

    @Override
    public void close() {
        inner.close();
    }
}
