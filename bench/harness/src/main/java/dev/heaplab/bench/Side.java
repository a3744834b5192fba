package dev.heaplab.bench;

/** What a workload exercises. Two workloads may share a name if their sides differ. */
public enum Side {
    ALLOCATOR(Axis.ALLOCATOR),
    COLLECTOR(Axis.COLLECTOR);

    private final Axis subject;

    Side(Axis subject) {
        this.subject = subject;
    }

    /** The axis that names what is measured. */
    public Axis subject() {
        return subject;
    }
}
