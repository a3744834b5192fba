package dev.heaplab.gc.trace;

import dev.heaplab.collector.HeapContext;
import dev.heaplab.plugin.Sizes;
import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives a heap its own copy of a hot loop's class, in which one record is a constant. The JIT then folds the layout, the
 * access mode and the memory's bounds into the loop, and each heap's branches are profiled apart.
 *
 * <p>The class keeps {@link #constant} in a static field, and falls back on an instance field where that is null. It has
 * one constructor, and must not name its own type in a signature or capture {@code this} in a lambda.
 */
final class Specialized<T> {
    /** A smaller heap would not repay compiling the loop again, so it shares the original class. */
    private static final long MIN_HEAP_BYTES = 12 * Sizes.MIB;

    private final Class<T> type;
    private final Class<?> implementation;

    Specialized(HeapContext heap, Class<T> type, Class<? extends T> template, Object constant) {
        this.type = type;
        boolean small = heap.pages().end() - heap.pages().start() < MIN_HEAP_BYTES;
        this.implementation = small ? template : copy(template, constant);
    }

    /** The constant of the class that made {@code lookup}, or null in the original. */
    static <C> @Nullable C constant(MethodHandles.Lookup lookup, Class<C> type) {
        try {
            return MethodHandles.classData(lookup, ConstantDescs.DEFAULT_NAME, type);
        } catch (IllegalAccessException e) {
            throw new LinkageError("class data of " + lookup.lookupClass(), e);
        }
    }

    /** Has a class of this heap's own {@linkplain HeapContext#rehearse rehearsed}, on the stage that it is given. */
    void rehearse(HeapContext heap, Function<Stage, IntConsumer> play) {
        if (implementation.isHidden()) {
            heap.rehearse(() -> play.apply(new Stage(heap)));
        }
    }

    T create(Object... arguments) {
        try {
            return type.cast(implementation.getDeclaredConstructors()[0].newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("constructor of " + implementation, e);
        }
    }

    private static Class<?> copy(Class<?> template, Object constant) {
        try (InputStream in = template.getResourceAsStream(template.getSimpleName() + ".class")) {
            byte[] bytes = Objects.requireNonNull(in).readAllBytes();
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(bytes, constant, true)
                    .lookupClass();
        } catch (IOException | IllegalAccessException e) {
            throw new LinkageError("copy of " + template, e);
        }
    }
}
