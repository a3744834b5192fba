package dev.heaplab.guest.classes;

import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Type;
import dev.heaplab.layout.Kind;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.MethodModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All types and methods of one guest, loaded on demand. There is one name space. Thread-safe. */
public final class Classes {
    public static final String OBJECT = "java/lang/Object";

    /** Lines and variables are read from their attributes when they are needed, and stack maps never. */
    public static final ClassFile FORMAT = ClassFile.of(
            ClassFile.DebugElementsOption.DROP_DEBUG,
            ClassFile.LineNumbersOption.DROP_LINE_NUMBERS,
            ClassFile.StackMapsOption.DROP_STACK_MAPS);

    private final Heap heap;
    private final ClassPath classPath;
    private final Patches patches = new Patches();
    private final Map<String, GuestClass> byName = new HashMap<>();
    private final Map<String, GuestClass> primitives = new HashMap<>();
    private final Set<String> loading = new HashSet<>();
    private final List<GuestMethod> methods = new ArrayList<>();
    private final int firstPointer;
    private long hiddenCount;
    private GuestClass[] byType = new GuestClass[256];
    private Consumer<GuestClass> typeWatcher = _ -> {};
    private volatile GuestClass[] byId = new GuestClass[1024];
    private int count;

    public Classes(Heap heap, ClassPath classPath) {
        this.heap = heap;
        this.classPath = classPath;
        this.firstPointer = heap.arrayType(Kind.REF).pointer();
    }

    /** Loads a class or an array type by the name that class files use, or throws {@link LinkageFailure}. */
    public synchronized GuestClass load(String name) {
        GuestClass known = byName.get(name);
        if (known == null) {
            String target = unalias(name);
            known = !target.equals(name) ? load(target) : name.startsWith("[") ? defineArray(name) : find(name);
            byName.put(name, known);
        }
        return known;
    }

    public GuestClass load(ClassDesc type) {
        return type.isPrimitive() ? primitive(type.displayName()) : load(Descriptors.className(type));
    }

    /** A primitive type or {@code void}, by its keyword. */
    public synchronized GuestClass primitive(String keyword) {
        return primitives.computeIfAbsent(keyword, _ -> add(keyword, null, List.of(), null, null));
    }

    public GuestClass arrayOf(GuestClass component) {
        return load("[" + component.descriptor());
    }

    /** A new name for a hidden class, which says what kind it is. */
    public synchronized ClassDesc hiddenName(GuestClass host, String kind) {
        return ClassDesc.ofInternalName(
                host.name() + kind + "0x" + HexFormat.of().toHexDigits(++hiddenCount));
    }

    /** Defines a generated class that belongs with {@code host}. */
    public GuestClass defineHidden(byte[] bytes, GuestClass host) {
        return defineGenerated(bytes, host.module(), host);
    }

    /** Defines a class that the guest has generated. */
    public GuestClass defineGenerated(byte[] bytes, @Nullable String module) {
        return defineGenerated(bytes, module, null);
    }

    private synchronized GuestClass defineGenerated(byte[] bytes, @Nullable String module, @Nullable GuestClass host) {
        GuestClass defined = define(new GuestClass.Definition(FORMAT.parse(bytes), bytes, module, host, null, null));
        byName.put(defined.name(), defined);
        return defined;
    }

    /** One of the loaded classes of a package, or null. */
    public synchronized @Nullable GuestClass anyIn(String packageName) {
        return byName.values().stream()
                .filter(type -> type.model().isPresent()
                        && ClassDesc.ofInternalName(type.name()).packageName().equals(packageName))
                .findFirst()
                .orElse(null);
    }

    /** A static method of {@code owner} that no name leads to. Its code is generated when it is first needed. */
    public GuestMethod synthesize(GuestClass owner, String name, MethodTypeDesc type, Consumer<CodeBuilder> body) {
        return addMethod(
                owner, name, unalias(type.descriptorString()), Modifier.STATIC, GuestMethod.Origin.HIDDEN, () -> {
                    byte[] bytes = FORMAT.build(
                            ClassDesc.of("Synthetic"),
                            holder -> holder.withMethodBody(name, type, Modifier.STATIC, body));
                    return FORMAT.parse(bytes).methods().getFirst();
                });
    }

    public GuestClass byId(int id) {
        return byId[id];
    }

    public synchronized GuestMethod method(int id) {
        return methods.get(id);
    }

    /** Tells of each class that can have instances: now, and from now on before it has any. */
    public synchronized void watchTypes(Consumer<GuestClass> watcher) {
        Arrays.stream(byType).filter(Objects::nonNull).forEach(watcher);
        typeWatcher = watcher;
    }

    /** The type pointer from which the indexes of types count. */
    public int firstPointer() {
        return firstPointer;
    }

    /** The class of the objects whose type has this index. Whoever holds such an object sees its entry. */
    public GuestClass ofType(int typeIndex) {
        return byType[typeIndex];
    }

    /** A class name or descriptor as the guest knows it, where a patch's code uses the patch's own name. */
    public String unalias(String text) {
        return patches.unalias(text);
    }

    public ClassPath classPath() {
        return classPath;
    }

    Heap heap() {
        return heap;
    }

    int indexOf(Type type) {
        return type.pointer() - firstPointer;
    }

    synchronized void register(Type type, GuestClass owner) {
        int index = indexOf(type);
        GuestClass[] table = index < byType.length ? byType : Arrays.copyOf(byType, 2 * index);
        table[index] = owner;
        VarHandle.releaseFence();
        byType = table;
        typeWatcher.accept(owner);
    }

    GuestMethod addMethod(
            GuestClass owner,
            String name,
            String descriptor,
            int flags,
            GuestMethod.Origin origin,
            Supplier<MethodModel> source) {
        synchronized (this) {
            methods.add(new GuestMethod(methods.size(), owner, name, descriptor, flags, origin, source));
            return methods.getLast();
        }
    }

    private GuestClass find(String name) {
        ClassPath.Found found = classPath.find(name);
        if (found == null) {
            throw LinkageFailure.missing(name);
        }
        if (!loading.add(name)) {
            throw new LinkageFailure(ClassCircularityError.class, name);
        }
        try {
            requireKnownVersion(name, found.bytes());
            ClassModel model = FORMAT.parse(found.bytes());
            if (!model.thisClass().name().equalsString(name)) {
                throw new LinkageFailure(
                        NoClassDefFoundError.class,
                        name + " (wrong name: " + model.thisClass().asInternalName() + ")");
            }
            return define(new GuestClass.Definition(
                    model, found.bytes(), found.module(), null, patches.patchOf(name), patches.nativesOf(name)));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new LinkageFailure(ClassFormatError.class, name + ": " + e.getMessage());
        } finally {
            loading.remove(name);
        }
    }

    private static void requireKnownVersion(String name, byte[] bytes) {
        ByteBuffer header = ByteBuffer.wrap(bytes);
        if (header.getInt(0) == ClassFile.MAGIC_NUMBER && header.getChar(6) > ClassFile.latestMajorVersion()) {
            throw new LinkageFailure(
                    UnsupportedClassVersionError.class,
                    "%s has class file version %d, and this runtime reads versions up to %d"
                            .formatted(name, (int) header.getChar(6), ClassFile.latestMajorVersion()));
        }
    }

    private GuestClass define(GuestClass.Definition definition) {
        ClassModel model = definition.model();
        String name = model.thisClass().asInternalName();
        GuestClass superclass =
                model.superclass().map(entry -> load(entry.asInternalName())).orElse(null);
        if (superclass != null && (superclass.isInterface() || Modifier.isFinal(superclass.flags()))) {
            throw new LinkageFailure(
                    IncompatibleClassChangeError.class,
                    "class " + name.replace('/', '.') + " cannot inherit from " + superclass);
        }
        List<GuestClass> interfaces = new ArrayList<>();
        for (ClassEntry entry : model.interfaces()) {
            interfaces.add(load(entry.asInternalName()));
        }
        return add(name, superclass, interfaces, null, definition);
    }

    private GuestClass defineArray(String name) {
        GuestClass component = load(ClassDesc.ofDescriptor(name.substring(1)));
        return add(
                name,
                load(OBJECT),
                List.of(load("java/lang/Cloneable"), load("java/io/Serializable")),
                component,
                null);
    }

    private GuestClass add(
            String name,
            @Nullable GuestClass superclass,
            List<GuestClass> interfaces,
            @Nullable GuestClass component,
            GuestClass.@Nullable Definition definition) {
        GuestClass[] table = count < byId.length ? byId : Arrays.copyOf(byId, 2 * count);
        table[count] = new GuestClass(this, count, name, superclass, interfaces, component, definition);
        byId = table;
        return table[count++];
    }
}
