package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.RawAttributes;
import dev.heaplab.guest.expand.Accessors;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Initializer;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Mirrors;
import dev.heaplab.heap.Heap;
import java.lang.classfile.Attributes;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.MethodParameterInfo;
import java.lang.classfile.constantpool.Utf8Entry;
import java.lang.constant.ConstantDescs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The annotations and parameters of reflected members, and their accessors. */
@Replaces({
    "java.lang.reflect.Executable",
    "java.lang.reflect.Field",
    "java.io.ObjectStreamClass",
    "jdk.internal.reflect.MethodHandleAccessorFactory"
})
public final class MemberNatives {
    private MemberNatives() {}

    public static int getParameters0(int self, GuestThread thread) {
        Optional<List<MethodParameterInfo>> declared = Declarations.methodOf(self, thread)
                .findAttribute(Attributes.methodParameters())
                .map(attribute -> attribute.parameters());
        Values.Kept executable = new Values.Kept(thread.keep(self));
        List<Values.Instance> all = new ArrayList<>();
        for (MethodParameterInfo parameter : declared.orElse(List.of())) {
            all.add(new Values.Instance("java/lang/reflect/Parameter")
                    .with("name", parameter.name().map(Utf8Entry::stringValue).orElse(null))
                    .with("modifiers", parameter.flagsMask())
                    .with("executable", executable)
                    .with("index", all.size()));
        }
        return declared.isEmpty()
                ? Heap.NULL
                : Values.create(new Values.Listed("java/lang/reflect/Parameter", all), thread);
    }

    public static int getTypeAnnotationBytes0(int self, GuestThread thread, Machine machine) {
        RawAttributes raw = Declarations.ownerOf(self, thread).rawAttributes();
        boolean isField = machine.classOf(self).name().equals("java/lang/reflect/Field");
        return Values.create(
                (isField ? raw.ofFields() : raw.ofMethods())
                        .get(Declarations.slotOf(self, machine))
                        .get(Declarations.TYPE_ANNOTATIONS),
                thread);
    }

    public static void initNative() {}

    public static boolean hasStaticInitializer(int type, Machine machine) {
        return Mirrors.typeOf(type, machine).declaredMethod(ConstantDescs.CLASS_INIT_NAME, "()V") != null;
    }

    public static int newMethodAccessor(int method, boolean callerSensitive, GuestThread thread, Machine machine) {
        GuestClass owner = Declarations.ownerOf(method, thread);
        MethodModel model = Declarations.methodOf(method, thread);
        return accessor(Accessors.ofMethod(machine.classes(), owner, model), method, owner, thread);
    }

    public static int newConstructorAccessor(int constructor, GuestThread thread, Machine machine) {
        return newSerializableConstructorAccessor(
                Values.reference(constructor, "clazz", thread), constructor, thread, machine);
    }

    public static int newSerializableConstructorAccessor(
            int type, int constructor, GuestThread thread, Machine machine) {
        GuestClass created = Mirrors.typeOf(type, machine);
        GuestClass owner = Declarations.ownerOf(constructor, thread);
        MethodModel model = Declarations.methodOf(constructor, thread);
        return accessor(
                Accessors.ofConstructor(machine.classes(), created, owner, model), constructor, created, thread);
    }

    public static int newFieldAccessor(int field, boolean readOnly, GuestThread thread, Machine machine) {
        GuestClass owner = Declarations.ownerOf(field, thread);
        FieldModel model = owner.model().orElseThrow().fields().get(Declarations.slotOf(field, machine));
        return accessor(Accessors.ofField(machine.classes(), owner, model, readOnly), field, owner, thread);
    }

    private static int accessor(GuestMethod factory, int member, GuestClass used, GuestThread thread) {
        int kept = thread.keep(member);
        Initializer.initialize(used, thread);
        Initializer.initialize(factory.owner(), thread);
        return (int) thread.call(factory, thread.release(kept));
    }
}
