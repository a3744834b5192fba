import org.jspecify.annotations.NullMarked;

/** Runs Java programs with their objects on a heap. */
@NullMarked
module dev.heaplab.guest {
    requires transitive dev.heaplab.heap;
    requires jdk.compiler;

    exports dev.heaplab.guest;
}
