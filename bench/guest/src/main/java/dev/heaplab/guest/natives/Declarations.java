package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.classes.RawAttributes;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Mirrors;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.ExceptionsAttribute;
import java.lang.classfile.attribute.RecordComponentInfo;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes the members of one class, as reflection has them. A member's slot is its place in the class file. */
final class Declarations {
    static final String ANNOTATIONS = "RuntimeVisibleAnnotations";
    static final String TYPE_ANNOTATIONS = "RuntimeVisibleTypeAnnotations";

    private static final String PACKAGE = "java/lang/reflect/";

    private final GuestClass owner;
    private final Machine machine;
    private final RawAttributes raw;

    Declarations(int mirror, Machine machine) {
        this.owner = Mirrors.typeOf(mirror, machine);
        this.machine = machine;
        this.raw = owner.rawAttributes();
    }

    /** The class that declares a guest's {@code Field}, {@code Method} or {@code Constructor}. */
    static GuestClass ownerOf(int member, GuestThread thread) {
        return Mirrors.typeOf(Values.reference(member, "clazz", thread), thread.machine);
    }

    static int slotOf(int member, Machine machine) {
        return Values.field(member, "slot", machine).getInt(member);
    }

    static MethodModel methodOf(int executable, GuestThread thread) {
        return ownerOf(executable, thread).model().orElseThrow().methods().get(slotOf(executable, thread.machine));
    }

    static @Nullable String signature(AttributedElement element) {
        return element.findAttribute(Attributes.signature())
                .map(found -> found.signature().stringValue())
                .orElse(null);
    }

    /** Loads a class, or throws the guest's error. */
    static GuestClass load(ClassDesc type, Machine machine) {
        try {
            return machine.classes().load(type);
        } catch (LinkageFailure failure) {
            throw Fault.of(failure);
        }
    }

    Values.Listed fields(boolean publicOnly) {
        List<Values.Instance> found = new ArrayList<>();
        boolean trusted =
                owner.isHidden() || owner.attribute(Attributes.record()).isPresent();
        for (int slot = 0; slot < raw.ofFields().size(); slot++) {
            FieldModel field = model().fields().get(slot);
            int flags = field.flags().flagsMask();
            if (!publicOnly || Modifier.isPublic(flags)) {
                found.add(member("Field", field, raw.ofFields().get(slot))
                        .with("slot", slot)
                        .with("modifiers", flags)
                        .with("name", field.fieldName().stringValue())
                        .with("type", load(field.fieldTypeSymbol(), machine))
                        .with("trustedFinal", Modifier.isFinal(flags) && (trusted || Modifier.isStatic(flags))));
            }
        }
        return new Values.Listed(PACKAGE + "Field", found);
    }

    Values.Listed executables(boolean constructors, boolean publicOnly) {
        List<Values.Instance> found = new ArrayList<>();
        for (int slot = 0; slot < raw.ofMethods().size(); slot++) {
            MethodModel method = model().methods().get(slot);
            if (!method.methodName().equalsString(ConstantDescs.CLASS_INIT_NAME)
                    && method.methodName().equalsString(ConstantDescs.INIT_NAME) == constructors
                    && (!publicOnly || Modifier.isPublic(method.flags().flagsMask()))) {
                found.add(constructors ? executable("Constructor", slot) : method(slot));
            }
        }
        return new Values.Listed(PACKAGE + (constructors ? "Constructor" : "Method"), found);
    }

    Values.Listed components() {
        List<Values.Instance> found = new ArrayList<>();
        for (RecordComponentInfo component :
                owner.attribute(Attributes.record()).orElseThrow().components()) {
            Map<String, ByteBuffer> attributes = raw.ofComponents().get(found.size());
            found.add(member("RecordComponent", component, attributes)
                    .with("name", component.name().stringValue())
                    .with("type", load(component.descriptorSymbol(), machine))
                    .with("typeAnnotations", attributes.get(TYPE_ANNOTATIONS))
                    .with("accessor", accessor(component)));
        }
        return new Values.Listed(PACKAGE + "RecordComponent", found);
    }

    private Values.@Nullable Instance accessor(RecordComponentInfo component) {
        for (int slot = 0; slot < raw.ofMethods().size(); slot++) {
            MethodModel method = model().methods().get(slot);
            if (method.methodName().equals(component.name())
                    && method.methodType().equalsString("()" + component.descriptor())) {
                return method(slot);
            }
        }
        return null;
    }

    private Values.Instance method(int slot) {
        MethodModel method = model().methods().get(slot);
        return executable("Method", slot)
                .with("name", method.methodName().stringValue())
                .with("returnType", load(method.methodTypeSymbol().returnType(), machine))
                .with("annotationDefault", raw.ofMethods().get(slot).get("AnnotationDefault"));
    }

    private Values.Instance executable(String kind, int slot) {
        MethodModel method = model().methods().get(slot);
        List<ClassEntry> exceptions = method.findAttribute(Attributes.exceptions())
                .map(ExceptionsAttribute::exceptions)
                .orElse(List.of());
        return member(kind, method, raw.ofMethods().get(slot))
                .with("slot", slot)
                .with("modifiers", method.flags().flagsMask())
                .with("parameterTypes", mirrors(method.methodTypeSymbol().parameterList().stream()))
                .with("exceptionTypes", mirrors(exceptions.stream().map(ClassEntry::asSymbol)))
                .with("parameterAnnotations", raw.ofMethods().get(slot).get("RuntimeVisibleParameterAnnotations"));
    }

    private Values.Instance member(String kind, AttributedElement member, Map<String, ByteBuffer> attributes) {
        return new Values.Instance(PACKAGE + kind)
                .with("clazz", owner)
                .with("signature", signature(member))
                .with("annotations", attributes.get(ANNOTATIONS));
    }

    private Values.Listed mirrors(Stream<ClassDesc> types) {
        return Values.mirrors(types.map(type -> load(type, machine)).toList());
    }

    private ClassModel model() {
        return owner.model().orElseThrow();
    }
}
