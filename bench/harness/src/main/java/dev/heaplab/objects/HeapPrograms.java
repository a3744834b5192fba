package dev.heaplab.objects;

import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import dev.heaplab.objects.program.Program;
import dev.heaplab.objects.program.Share;
import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;

/**
 * A program's class, loaded afresh for one heap as a hidden class. It can so keep that heap, its types and their fields
 * in {@code static final} fields, which the JIT folds, however many heaps the process has. Such a class has one
 * constructor, of its size, its {@link Share} and its {@link Mutator}, and no lambdas or nested classes.
 */
public final class HeapPrograms {
    private final Constructor<?> constructor;

    HeapPrograms(Class<? extends Program> template, Heap heap) {
        String file = "/" + template.getName().replace('.', '/') + ".class";
        try (InputStream bytes = Objects.requireNonNull(template.getResourceAsStream(file), file)) {
            constructor = MethodHandles.privateLookupIn(template, MethodHandles.lookup())
                    .defineHiddenClassWithClassData(bytes.readAllBytes(), heap, true)
                    .lookupClass()
                    .getDeclaredConstructors()[0];
            constructor.setAccessible(true);
        } catch (IOException | IllegalAccessException e) {
            throw new LinkageError("cannot load " + template.getName(), e);
        }
    }

    /** The heap for which the caller's class was loaded. */
    public static Heap heapOf(Lookup caller) {
        try {
            return MethodHandles.classData(caller, ConstantDescs.DEFAULT_NAME, Heap.class);
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException("pass the program's own MethodHandles.lookup()", e);
        }
    }

    Program create(Object size, Share share, Mutator mutator) {
        try {
            return (Program) constructor.newInstance(size, share, mutator);
        } catch (ReflectiveOperationException e) {
            if (e instanceof InvocationTargetException && e.getCause() instanceof RuntimeException cause) {
                throw cause;
            }
            throw new LinkageError("cannot create " + constructor, e);
        }
    }
}
