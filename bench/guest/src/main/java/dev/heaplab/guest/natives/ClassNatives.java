package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.ops.Checks;
import dev.heaplab.guest.runtime.Allocation;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Mirrors;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Heap;
import java.lang.classfile.Attributes;
import java.lang.classfile.attribute.EnclosingMethodAttribute;
import java.lang.classfile.attribute.InnerClassInfo;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.util.List;
import java.util.Optional;

/** What the method area knows of a type. */
@Replaces("java.lang.Class")
public final class ClassNatives {
    private ClassNatives() {}

    @Leaf
    public static boolean isInstance(int self, int object, Machine machine) {
        return Checks.isInstance(object, Mirrors.typeOf(self, machine).test(), machine);
    }

    @Leaf
    public static boolean isAssignableFrom(int self, int other, Machine machine) {
        return Mirrors.typeOf(other, machine).isSubtypeOf(Mirrors.typeOf(self, machine));
    }

    public static boolean isHidden(int self, Machine machine) {
        return Mirrors.typeOf(self, machine).isHidden();
    }

    public static boolean isRecord0(int self, Machine machine) {
        return Mirrors.typeOf(self, machine).attribute(Attributes.record()).isPresent();
    }

    public static boolean desiredAssertionStatus0(int mirror, Machine machine) {
        return machine.console().assertions() && Mirrors.typeOf(mirror, machine).module() == null;
    }

    public static int initClassName(int self, GuestThread thread, Machine machine) {
        int kept = thread.keep(self);
        int name = machine.strings()
                .intern(machine.strings().create(Mirrors.typeOf(self, machine).toString(), thread), thread);
        int mirror = thread.release(kept);
        machine.classOf(mirror).field("name").setRef(thread.mutator, mirror, name);
        return name;
    }

    public static int getPrimitiveClass(int name, GuestThread thread, Machine machine) {
        return Mirrors.of(machine.classes().primitive(machine.strings().read(name, thread)), thread);
    }

    public static int getSuperclass(int self, GuestThread thread, Machine machine) {
        GuestClass type = Mirrors.typeOf(self, machine);
        return Mirrors.of(type.isInterface() ? null : type.superclass(), thread);
    }

    public static int getInterfaces0(int self, GuestThread thread, Machine machine) {
        return mirrors(Mirrors.typeOf(self, machine).interfaces(), thread);
    }

    public static int getPermittedSubclasses(int self, GuestThread thread, Machine machine) {
        return Mirrors.typeOf(self, machine)
                .attribute(Attributes.permittedSubclasses())
                .map(permitted -> mirrors(
                        permitted.permittedSubclasses().stream()
                                .map(entry -> load(entry, machine))
                                .toList(),
                        thread))
                .orElse(Heap.NULL);
    }

    public static int getDeclaringClass0(int self, GuestThread thread, Machine machine) {
        return mirror(Mirrors.typeOf(self, machine).nesting().flatMap(InnerClassInfo::outerClass), thread);
    }

    public static int getEnclosingClass(int self, GuestThread thread, Machine machine) {
        GuestClass type = Mirrors.typeOf(self, machine);
        return mirror(
                type.attribute(Attributes.enclosingMethod())
                        .map(EnclosingMethodAttribute::enclosingClass)
                        .or(() -> type.nesting().flatMap(InnerClassInfo::outerClass)),
                thread);
    }

    public static boolean hasEnclosingMethodInfo(int self, Machine machine) {
        return Mirrors.typeOf(self, machine)
                .attribute(Attributes.enclosingMethod())
                .isPresent();
    }

    public static int getSimpleBinaryName0(int self, GuestThread thread, Machine machine) {
        return machine.strings()
                .create(
                        Mirrors.typeOf(self, machine)
                                .nesting()
                                .flatMap(InnerClassInfo::innerName)
                                .map(Utf8Entry::stringValue)
                                .orElse(null),
                        thread);
    }

    private static int mirror(Optional<ClassEntry> entry, GuestThread thread) {
        return Mirrors.of(entry.map(found -> load(found, thread.machine)).orElse(null), thread);
    }

    private static GuestClass load(ClassEntry entry, Machine machine) {
        try {
            return machine.classes().load(entry.asInternalName());
        } catch (LinkageFailure failure) {
            throw Fault.of(failure);
        }
    }

    private static int mirrors(List<GuestClass> types, GuestThread thread) {
        ArrayType classes = thread.machine.classes().load("[Ljava/lang/Class;").arrayType();
        int array = thread.keep(Allocation.array(types.size(), classes, thread));
        for (int index = 0; index < types.size(); index++) {
            int mirror = Mirrors.of(types.get(index), thread);
            classes.setRef(thread.mutator, thread.roots[array], index, mirror);
        }
        return thread.release(array);
    }
}
