package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.ops.Checks;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Mirrors;
import dev.heaplab.heap.Heap;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.attribute.InnerClassInfo;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the method area knows of a type. */
@Replaces("java.lang.Class")
public final class ClassNatives {
    private ClassNatives() {}

    @Leaf
    public static boolean isInstance(int self, int object, Machine machine) {
        return Checks.isInstance(object, Mirrors.typeOf(self, machine).test(), machine.access());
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

    public static int getEnclosingMethod0(int self, GuestThread thread, Machine machine) {
        return Values.create(
                Mirrors.typeOf(self, machine)
                        .attribute(Attributes.enclosingMethod())
                        .map(outer -> new Values.Listed(
                                Classes.OBJECT,
                                Arrays.asList(
                                        load(outer.enclosingClass(), machine),
                                        outer.enclosingMethodName()
                                                .map(Utf8Entry::stringValue)
                                                .orElse(null),
                                        outer.enclosingMethodType()
                                                .map(Utf8Entry::stringValue)
                                                .orElse(null))))
                        .orElse(null),
                thread);
    }

    public static int getDeclaredClasses0(int self, GuestThread thread, Machine machine) {
        GuestClass type = Mirrors.typeOf(self, machine);
        return mirrors(
                type.attribute(Attributes.innerClasses()).stream()
                        .flatMap(inner -> inner.classes().stream())
                        .filter(inner -> inner.outerClass()
                                .filter(outer -> outer.name().equalsString(type.name()))
                                .isPresent())
                        .map(inner -> load(inner.innerClass(), machine))
                        .toList(),
                thread);
    }

    public static int getNestHost0(int self, GuestThread thread, Machine machine) {
        return Mirrors.of(Mirrors.typeOf(self, machine).nestHost(), thread);
    }

    public static int getNestMembers0(int self, GuestThread thread, Machine machine) {
        GuestClass host = Mirrors.typeOf(self, machine).nestHost();
        Stream<GuestClass> others = host.attribute(Attributes.nestMembers()).stream()
                .flatMap(nest -> nest.nestMembers().stream())
                .map(member -> load(member, machine));
        return mirrors(Stream.concat(Stream.of(host), others).toList(), thread);
    }

    public static int getDeclaredFields0(int self, boolean publicOnly, GuestThread thread, Machine machine) {
        return Values.create(new Declarations(self, machine).fields(publicOnly), thread);
    }

    public static int getDeclaredMethods0(int self, boolean publicOnly, GuestThread thread, Machine machine) {
        return Values.create(new Declarations(self, machine).executables(false, publicOnly), thread);
    }

    public static int getDeclaredConstructors0(int self, boolean publicOnly, GuestThread thread, Machine machine) {
        return Values.create(new Declarations(self, machine).executables(true, publicOnly), thread);
    }

    public static int getRecordComponents0(int self, GuestThread thread, Machine machine) {
        return Values.create(new Declarations(self, machine).components(), thread);
    }

    public static int getGenericSignature0(int self, GuestThread thread, Machine machine) {
        return Values.create(
                Mirrors.typeOf(self, machine)
                        .model()
                        .map(Declarations::signature)
                        .orElse(null),
                thread);
    }

    public static int getRawAnnotations(int self, GuestThread thread, Machine machine) {
        return Values.create(
                Mirrors.typeOf(self, machine).rawAttributes().ofClass().get(Declarations.ANNOTATIONS), thread);
    }

    public static int getRawTypeAnnotations(int self, GuestThread thread, Machine machine) {
        return Values.create(
                Mirrors.typeOf(self, machine).rawAttributes().ofClass().get(Declarations.TYPE_ANNOTATIONS), thread);
    }

    public static int getConstantPool(int self, GuestThread thread, Machine machine) {
        return Values.create(
                new Values.Instance("jdk/internal/reflect/ConstantPool")
                        .with("constantPoolOop", Mirrors.typeOf(self, machine)),
                thread);
    }

    public static int getClassFileVersion0(int self, Machine machine) {
        return Mirrors.typeOf(self, machine)
                .model()
                .map(model -> model.minorVersion() << Character.SIZE | model.majorVersion())
                .orElse(ClassFile.latestMajorVersion());
    }

    public static int getClassAccessFlagsRaw0(int self, Machine machine) {
        return Mirrors.typeOf(self, machine).flags();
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
        return Declarations.load(entry.asSymbol(), machine);
    }

    private static int mirrors(List<GuestClass> types, GuestThread thread) {
        return Values.create(Values.mirrors(types), thread);
    }
}
