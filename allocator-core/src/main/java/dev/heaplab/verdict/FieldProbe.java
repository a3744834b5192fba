package dev.heaplab.verdict;

import dev.heaplab.memory.Memory;
import dev.heaplab.memory.MemoryProbe;
import dev.heaplab.plugin.Plugin;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.reflect.AccessFlag;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lets a {@link MemoryProbe} see a plugin's own Java fields and atomics too, as accesses to address 0. It loads the
 * plugin's classes a second time, with a call before each such access. One probe serves the whole process.
 */
public final class FieldProbe {
    private static final String HEAPLAB = "dev.heaplab.";
    private static final ClassValue<Class<?>> COPIES = new ClassValue<>() {
        @Override
        protected Class<?> computeValue(Class<?> type) {
            return new Loader(type).copyOf(type);
        }
    };

    private static volatile @Nullable MemoryProbe current;

    private FieldProbe() {}

    /** A copy that reports its accesses. A built-in, or a plugin that has state or is not public, stays as it is. */
    public static <P extends Plugin> P instrument(Class<P> kind, P plugin) {
        Class<?> type = plugin.getClass();
        if (type.getName().startsWith(HEAPLAB) || !Modifier.isPublic(type.getModifiers()) || hasState(type)) {
            return plugin;
        }
        try {
            return kind.cast(COPIES.get(type).getConstructor().newInstance());
        } catch (ReflectiveOperationException _) {
            return plugin;
        }
    }

    /** Runs something with the probe on a memory and on all instrumented plugins. */
    public static void during(Memory memory, MemoryProbe probe, Runnable work) {
        memory.probe(probe);
        current = probe;
        try {
            work.run();
        } finally {
            current = null;
            memory.probe(null);
        }
    }

    /** For instrumented code. */
    public static void read() {
        report(MemoryProbe.Access.READ);
    }

    /** For instrumented code. */
    public static void write() {
        report(MemoryProbe.Access.WRITE);
    }

    private static void report(MemoryProbe.Access access) {
        MemoryProbe probe = current;
        if (probe != null) {
            probe.before(access, 0, 0);
        }
    }

    private static boolean hasState(@Nullable Class<?> type) {
        return type != null
                && (Arrays.stream(type.getDeclaredFields()).anyMatch(field -> !Modifier.isStatic(field.getModifiers()))
                        || hasState(type.getSuperclass()));
    }

    /** Copies the classes that came from the same folder or jar as the plugin. */
    private static final class Loader extends ClassLoader {
        private final Class<?> plugin;

        Loader(Class<?> plugin) {
            super(plugin.getClassLoader());
            this.plugin = plugin;
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> original = getParent().loadClass(name);
            boolean own = Objects.equals(
                    original.getProtectionDomain().getCodeSource(),
                    plugin.getProtectionDomain().getCodeSource());
            return own && !name.startsWith(HEAPLAB) ? copyOf(original) : original;
        }

        Class<?> copyOf(Class<?> original) {
            Class<?> loaded = findLoadedClass(original.getName());
            if (loaded != null) {
                return loaded;
            }
            try (InputStream file =
                    getParent().getResourceAsStream(original.getName().replace('.', '/') + ".class")) {
                if (file == null) {
                    return original;
                }
                byte[] bytes = withCalls(file.readAllBytes());
                return defineClass(original.getName(), bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private byte[] withCalls(byte[] bytes) {
            ClassFile files = ClassFile.of(
                    ClassFile.ClassHierarchyResolverOption.of(ClassHierarchyResolver.ofClassLoading(getParent())));
            ClassModel model = files.parse(bytes);
            return files.transformClass(
                    model,
                    ClassTransform.transformingMethodBodies(
                            method -> !method.methodName().stringValue().startsWith("<"), (code, element) -> {
                                String call = callBefore(model, element);
                                if (call != null) {
                                    code.invokestatic(
                                            ClassDesc.of(FieldProbe.class.getName()), call, ConstantDescs.MTD_void);
                                }
                                code.with(element);
                            }));
        }

        private static @Nullable String callBefore(ClassModel model, CodeElement element) {
            return switch (element) {
                case FieldInstruction field
                when !isFinal(model, field) ->
                    field.opcode() == Opcode.PUTFIELD || field.opcode() == Opcode.PUTSTATIC ? "write" : "read";
                case InvokeInstruction call when isShared(call.owner().asInternalName()) -> "write";
                default -> null;
            };
        }

        private static boolean isShared(String owner) {
            return owner.startsWith("java/util/concurrent/") || owner.equals("java/lang/invoke/VarHandle");
        }

        private static boolean isFinal(ClassModel model, FieldInstruction access) {
            return access.owner().equals(model.thisClass())
                    && model.fields().stream()
                            .anyMatch(field -> field.fieldName().equals(access.name())
                                    && field.flags().has(AccessFlag.FINAL));
        }
    }
}
