package dev.heaplab.heap;

/** A reference that all mutators can reach, and that keeps its object alive. Use it only from a running mutator. */
public final class GlobalRoot implements AutoCloseable {
    private final Roots roots;
    private final String name;
    private final boolean pinned;
    private volatile int ref;
    private volatile boolean closed;

    GlobalRoot(Roots roots, String name, boolean pinned) {
        this.roots = roots;
        this.name = name;
        this.pinned = pinned;
    }

    public String name() {
        return name;
    }

    public int get() {
        return ref;
    }

    public void set(int newRef) {
        if (closed || pinned) {
            throw new IllegalStateException(closed ? "the root " + name + " is closed" : "a pin keeps its object");
        }
        ref = newRef;
    }

    @Override
    public void close() {
        closed = true;
        ref = Heap.NULL;
        roots.remove(this);
    }

    boolean isPinned() {
        return pinned;
    }

    void relocate(int newRef) {
        ref = newRef;
    }
}
