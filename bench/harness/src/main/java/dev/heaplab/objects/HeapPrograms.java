package dev.heaplab.objects;

import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import dev.heaplab.objects.program.Program;
import dev.heaplab.objects.program.Share;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A program's class, loaded afresh for one heap as a hidden class. It can so keep that heap, its types and their fields
 * in {@code static final} fields, which the JIT folds, however many heaps the process has. Such a class has one
 * constructor, of its size, its {@link Share} and its {@link Mutator}, and no lambdas or nested classes.
 */
public final class HeapPrograms {
    private static final AtomicInteger INSIDERS = new AtomicInteger();

    private final Constructor<?> constructor;

    HeapPrograms(Class<? extends Program> template, Heap heap) {
        String file = "/" + template.getName().replace('.', '/') + ".class";
        try (InputStream bytes = Objects.requireNonNull(template.getResourceAsStream(file), file)) {
            constructor = fullAccess(template)
                    .defineHiddenClassWithClassData(bytes.readAllBytes(), heap, true)
                    .lookupClass()
                    .getDeclaredConstructors()[0];
            constructor.setAccessible(true);
        } catch (IOException | ReflectiveOperationException e) {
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

    /** Only a class's own module may define a hidden class beside it, and a loaded file is a module of its own. */
    private static Lookup fullAccess(Class<?> template) throws ReflectiveOperationException {
        Lookup lookup = MethodHandles.privateLookupIn(template, MethodHandles.lookup());
        if (lookup.hasFullPrivilegeAccess()) {
            return lookup;
        }
        MethodTypeDesc type = MethodTypeDesc.of(ConstantDescs.CD_MethodHandles_Lookup);
        byte[] insider = ClassFile.of()
                .build(
                        ClassDesc.of(template.getName() + "$Insider" + INSIDERS.incrementAndGet()),
                        builder -> builder.withMethodBody(
                                "lookup",
                                type,
                                ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC,
                                code -> code.invokestatic(ConstantDescs.CD_MethodHandles, "lookup", type)
                                        .areturn()));
        return (Lookup) lookup.defineClass(insider).getMethod("lookup").invoke(null);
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
