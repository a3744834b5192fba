package dev.heaplab.blocks.peer;

import java.lang.invoke.MethodHandle;

/** A C allocator's functions. A record, so that the JIT calls them directly when it is held in a constant. */
record Malloc(
        MethodHandle malloc,
        MethodHandle calloc,
        MethodHandle memalign,
        MethodHandle realloc,
        MethodHandle free,
        MethodHandle usableSize) {

    /** Binds the standard functions, whose names in this library start with {@code prefix}. */
    static Malloc of(NativeLibrary library, String prefix, String usableSize) {
        return new Malloc(
                library.function(prefix + "malloc", 1),
                library.function(prefix + "calloc", 2),
                library.function(prefix + "memalign", 2),
                library.function(prefix + "realloc", 2),
                library.procedure(prefix + "free", 1),
                library.function(usableSize, 1));
    }

    static long call(MethodHandle function, long argument) {
        try {
            return (long) function.invokeExact(argument);
        } catch (Throwable e) {
            throw new LinkageError("downcall", e);
        }
    }

    static long call(MethodHandle function, long first, long second) {
        try {
            return (long) function.invokeExact(first, second);
        } catch (Throwable e) {
            throw new LinkageError("downcall", e);
        }
    }

    static void run(MethodHandle procedure, long argument) {
        try {
            procedure.invokeExact(argument);
        } catch (Throwable e) {
            throw new LinkageError("downcall", e);
        }
    }
}
