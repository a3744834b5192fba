package dev.heaplab.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Constructor;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives a heap its own copy of a hot class, in which one record is a constant. The JIT then folds the record, and the
 * bounds of any memory in it, into the code, and each heap's branches are profiled apart.
 *
 * <p>The class keeps {@link #constant} in a static field, and falls back on an instance field where that is null. It has
 * one constructor, and must not name its own type in a signature or capture {@code this} in a lambda.
 */
public final class Specialized<T> {
    /** A smaller heap would not repay compiling the class again. */
    public static final long MIN_HEAP_BYTES = 12 * Sizes.MIB;

    private final Class<T> type;
    private final Constructor<?> constructor;

    /**
     * @param lookup one made in the template's package
     * @param constant null to share the original class
     */
    public Specialized(Lookup lookup, Class<T> type, Class<? extends T> template, @Nullable Object constant) {
        this.type = type;
        this.constructor =
                (constant == null ? template : copy(lookup, template, constant)).getDeclaredConstructors()[0];
        constructor.setAccessible(true);
    }

    /** The constant of the class that made {@code lookup}, or null in the original. */
    public static <C> @Nullable C constant(Lookup lookup, Class<C> type) {
        try {
            return MethodHandles.classData(lookup, ConstantDescs.DEFAULT_NAME, type);
        } catch (IllegalAccessException e) {
            throw new LinkageError("class data of " + lookup.lookupClass(), e);
        }
    }

    public T create(Object... arguments) {
        try {
            return type.cast(constructor.newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(constructor.toString(), e);
        }
    }

    private static Class<?> copy(Lookup lookup, Class<?> template, Object constant) {
        try (InputStream in = template.getResourceAsStream(template.getSimpleName() + ".class")) {
            byte[] bytes = Objects.requireNonNull(in).readAllBytes();
            return lookup.defineHiddenClassWithClassData(bytes, constant, true).lookupClass();
        } catch (IOException | IllegalAccessException e) {
            throw new LinkageError("copy of " + template, e);
        }
    }
}
