package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.GuestMethod;
import org.jspecify.annotations.Nullable;

/** Gives the runtime translated code. It is the loader of every class of such code. */
public interface Linker {
    /** An object whose {@code call} method runs an instance method. */
    Code virtualEntry(GuestMethod method);

    /** A way for the host to run a method. */
    Code.Entry hostEntry(GuestMethod method);

    /** What a class of translated code keeps in its static final fields. */
    Object[] constants(Class<?> code);

    /** What a line number in a class stands for; null if that is not translated code. */
    @Nullable
    Site siteOf(String className, int line);
}
