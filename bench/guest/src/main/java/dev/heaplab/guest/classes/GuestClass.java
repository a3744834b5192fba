package dev.heaplab.guest.classes;

import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.heap.Type;
import dev.heaplab.layout.FieldSpec;
import java.lang.classfile.Attribute;
import java.lang.classfile.AttributeMapper;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.attribute.InnerClassInfo;
import java.lang.classfile.attribute.InnerClassesAttribute;
import java.lang.constant.ClassDesc;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A loaded class, interface, array type or primitive type. It gets a type in the heap when it first needs one. */
@SuppressWarnings("ReferenceEquality")
public final class GuestClass {
    private static final int OF_ARRAYS = Modifier.ABSTRACT | Modifier.FINAL;

    private final Classes classes;
    private final String name;
    private final int flags;
    private final @Nullable GuestClass superclass;
    private final List<GuestClass> interfaces;
    private final @Nullable GuestClass component;
    private final @Nullable Definition definition;
    private final @Nullable Members members;
    private final int id;
    private final IdentityHashMap<GuestField, Field> placed = new IdentityHashMap<>();
    private volatile @Nullable Type type;
    private @Nullable TypeTest test;

    /**
     * What a class is made from.
     *
     * @param module the JDK module that has it; none if it is the program's
     * @param host the class that a hidden one belongs with
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Definition(
            ClassModel model,
            byte[] bytes,
            @Nullable String module,
            @Nullable GuestClass host,
            @Nullable ClassModel patch,
            @Nullable ClassModel natives) {}

    GuestClass(
            Classes classes,
            int id,
            String name,
            @Nullable GuestClass superclass,
            List<GuestClass> interfaces,
            @Nullable GuestClass component,
            @Nullable Definition definition) {
        this.classes = classes;
        this.id = id;
        this.name = name;
        this.superclass = superclass;
        this.interfaces = interfaces;
        this.component = component;
        this.definition = definition;
        this.flags = definition == null
                ? Modifier.PUBLIC | OF_ARRAYS
                : definition.model().flags().flagsMask();
        this.members = definition == null ? null : new Members(classes, this, definition.model(), definition.patch());
    }

    public int id() {
        return id;
    }

    /** The name as class files have it: {@code java/lang/String}, {@code [I}; or {@code int}. */
    public String name() {
        return name;
    }

    public int flags() {
        return flags;
    }

    /** As {@link Class#getModifiers()}, which for a nested class are those of its declaration. */
    public int modifiers() {
        if (component != null) {
            return (component.modifiers() & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE)) | OF_ARRAYS;
        }
        return nesting().map(InnerClassInfo::flagsMask).orElse(flags) & ~ClassFile.ACC_SUPER;
    }

    /** {@code Object} for an interface or an array too. */
    public @Nullable GuestClass superclass() {
        return superclass;
    }

    public List<GuestClass> interfaces() {
        return interfaces;
    }

    public GuestClass component() {
        return Objects.requireNonNull(component, name);
    }

    public boolean isArray() {
        return component != null;
    }

    public boolean isPrimitive() {
        return definition == null && component == null;
    }

    public boolean isInterface() {
        return Modifier.isInterface(flags);
    }

    public boolean isHidden() {
        return definition != null && definition.host() != null;
    }

    /** The JDK module that has this type, or null if it is the program's. */
    public @Nullable String module() {
        if (definition == null) {
            return component == null ? "java.base" : component.module();
        }
        return definition.module();
    }

    /** What the type takes in the method area: as much as its class file. */
    public int sizeBytes() {
        return definition == null ? 0 : definition.bytes().length;
    }

    public String descriptor() {
        if (isPrimitive()) {
            return Class.forPrimitiveName(name).descriptorString();
        }
        return isArray() ? name : "L" + name + ";";
    }

    public Optional<ClassModel> model() {
        return Optional.ofNullable(definition).map(Definition::model);
    }

    public <T extends Attribute<T>> Optional<T> attribute(AttributeMapper<T> mapper) {
        return model().flatMap(model -> model.findAttribute(mapper));
    }

    public RawAttributes rawAttributes() {
        return definition == null
                ? new RawAttributes(List.of(), List.of(), Map.of(), List.of())
                : RawAttributes.read(definition.bytes(), definition.model().constantPool());
    }

    /** The class whose nest this one is in; itself, if the one that it names cannot be loaded. */
    public GuestClass nestHost() {
        if (definition != null && definition.host() != null) {
            return definition.host().nestHost();
        }
        try {
            return attribute(Attributes.nestHost())
                    .map(nest -> classes.load(nest.nestHost().asInternalName()))
                    .orElse(this);
        } catch (LinkageFailure _) {
            return this;
        }
    }

    /** The declaration of a nested class. */
    public Optional<InnerClassInfo> nesting() {
        for (InnerClassInfo inner : attribute(Attributes.innerClasses())
                .map(InnerClassesAttribute::classes)
                .orElse(List.of())) {
            if (inner.innerClass().name().equalsString(name)) {
                return Optional.of(inner);
            }
        }
        return Optional.empty();
    }

    public @Nullable String sourceFile() {
        return attribute(Attributes.sourceFile())
                .map(file -> file.sourceFile().stringValue())
                .orElse(null);
    }

    public @Nullable GuestMethod declaredMethod(String methodName, String descriptor) {
        return members == null ? null : members.method(methodName, descriptor);
    }

    /** A method that the runtime knows this class to declare. */
    public GuestMethod method(String methodName, String descriptor) {
        return Objects.requireNonNull(declaredMethod(methodName, descriptor), methodName);
    }

    public List<GuestField> declaredFields() {
        return members == null ? List.of() : members.fields();
    }

    public @Nullable GuestField declaredField(String fieldName) {
        for (GuestField field : declaredFields()) {
            if (field.name().equals(fieldName)) {
                return field;
            }
        }
        return null;
    }

    /** An instance field that the runtime knows this class to declare. */
    public Field field(String fieldName) {
        return placed(Objects.requireNonNull(declaredField(fieldName), fieldName));
    }

    public boolean isSubtypeOf(GuestClass other) {
        if (this == other) {
            return true;
        }
        if (component != null && other.component != null) {
            return component.isSubtypeOf(other.component);
        }
        if (other.isInterface()) {
            for (GuestClass implemented : interfaces) {
                if (implemented.isSubtypeOf(other)) {
                    return true;
                }
            }
        }
        return superclass != null && superclass.isSubtypeOf(other);
    }

    /** Tells this type's instances from other objects. */
    public TypeTest test() {
        TypeTest known = test;
        if (known == null) {
            known = TypeTest.of(classes, this);
            test = known;
        }
        return known;
    }

    public ObjectType objectType() {
        return (ObjectType) type();
    }

    public ArrayType arrayType() {
        return (ArrayType) type();
    }

    /** The name as {@link Class#getName()} gives it. */
    @Override
    public String toString() {
        return name.replace('/', '.').replace("$$Lambda$0x", "$$Lambda/0x");
    }

    @Nullable
    ClassModel natives() {
        return definition == null ? null : definition.natives();
    }

    Field placed(GuestField field) {
        type();
        return Objects.requireNonNull(placed.get(field), field.name());
    }

    Type type() {
        Type known = type;
        return known != null ? known : defineType();
    }

    private Type defineType() {
        synchronized (classes) {
            Type known = type;
            if (known == null) {
                known = component == null ? defineObjectType() : defineArrayType(component);
                classes.register(known, this);
                type = known;
            }
            return known;
        }
    }

    private ArrayType defineArrayType(GuestClass element) {
        String sourceName = Descriptors.sourceName(ClassDesc.ofDescriptor(name));
        return classes.heap()
                .defineArrayType(
                        sourceName, Descriptors.kind(element.descriptor().charAt(0)));
    }

    private ObjectType defineObjectType() {
        List<GuestField> own = new ArrayList<>();
        List<FieldSpec> specs = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (GuestField field : declaredFields()) {
            if (!field.isStatic()) {
                // A class file may declare one name with two types.
                String unique = names.add(field.name()) ? field.name() : field.name() + ":" + field.descriptor();
                own.add(field);
                specs.add(Descriptors.kind(field.sort()).field(unique));
            }
        }
        ObjectType defined =
                classes.heap().defineType(toString(), superclass == null ? null : superclass.objectType(), specs);
        List<Field> fields = defined.declaredFields();
        for (int index = 0; index < own.size(); index++) {
            placed.put(own.get(index), fields.get(index));
        }
        return defined;
    }
}
