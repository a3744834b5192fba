package dev.heaplab.guest.classes;

import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ConstantDescs;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves symbolic references and selects the method that a call reaches, as JVMS 5.4.3 to 5.4.6 say. */
@SuppressWarnings("ReferenceEquality")
public final class Resolver {
    private Resolver() {}

    public static GuestField field(Classes classes, FieldInstruction access) {
        GuestClass owner = classes.load(access.owner().asInternalName());
        String name = access.name().stringValue();
        // A patch may give a field any type, where it cannot name the real one.
        boolean ofPatch = access.owner().asInternalName().startsWith(Patches.PACKAGE);
        GuestField field = findField(
                owner, name, ofPatch ? null : classes.unalias(access.type().stringValue()));
        if (field == null) {
            throw new LinkageFailure(
                    NoSuchFieldError.class,
                    "Class %s does not have member field '%s %s'"
                            .formatted(owner, Descriptors.sourceName(access.typeSymbol()), name));
        }
        boolean wantsStatic = access.opcode() == Opcode.GETSTATIC || access.opcode() == Opcode.PUTSTATIC;
        if (field.isStatic() != wantsStatic) {
            throw incompatible("Expected " + (wantsStatic ? "static" : "non-static") + " field " + field);
        }
        return field;
    }

    /** The method that an instruction of {@code caller} names; for {@code invokespecial}, the one that it reaches. */
    public static GuestMethod method(Classes classes, GuestClass caller, InvokeInstruction call) {
        GuestClass owner = classes.load(call.owner().asInternalName());
        String name = call.name().stringValue();
        String descriptor = classes.unalias(call.type().stringValue());
        if (owner.isInterface() != call.isInterface()) {
            throw incompatible(
                    switch (call.opcode()) {
                        case INVOKEVIRTUAL -> "Found interface " + owner + ", but class was expected";
                        case INVOKEINTERFACE -> "Found class " + owner + ", but interface was expected";
                        default ->
                            "Method %s must be %sMethodref constant"
                                    .formatted(
                                            Descriptors.signature(owner + "." + name, descriptor),
                                            owner.isInterface() ? "Interface" : "");
                    });
        }
        boolean constructor = name.equals(ConstantDescs.INIT_NAME);
        boolean special = call.opcode() == Opcode.INVOKESPECIAL && !constructor;
        if (special && !owner.isInterface() && owner != caller && caller.isSubtypeOf(owner) && !caller.isInterface()) {
            owner = Objects.requireNonNull(caller.superclass());
        }
        GuestMethod method = constructor ? owner.declaredMethod(name, descriptor) : findMethod(owner, name, descriptor);
        if (method == null) {
            throw new LinkageFailure(NoSuchMethodError.class, Descriptors.signature(owner + "." + name, descriptor));
        }
        if (method.isStatic() != (call.opcode() == Opcode.INVOKESTATIC)) {
            throw incompatible((method.isStatic() ? "Expecting non-static method " : "Expected static method ")
                    + method.signature());
        }
        if (special && method.isAbstract()) {
            throw new LinkageFailure(AbstractMethodError.class, method.signature());
        }
        return method;
    }

    /** The method that runs when {@code resolved} is called on an instance of {@code receiver}. */
    public static GuestMethod select(GuestClass receiver, GuestMethod resolved) {
        if (!receiver.isSubtypeOf(resolved.owner())) {
            throw incompatible("Class " + receiver + " does not implement the requested interface " + resolved.owner());
        }
        GuestMethod selected = overrider(receiver, resolved);
        if (selected == null) {
            List<GuestMethod> defaults = mostSpecific(receiver, resolved.name(), resolved.descriptor());
            defaults.removeIf(GuestMethod::isAbstract);
            if (defaults.size() > 1) {
                throw incompatible("Conflicting default methods: " + defaults.get(0) + " " + defaults.get(1));
            }
            if (defaults.isEmpty() && inheritsDefaultMethod(receiver)) {
                throw new LinkageFailure(
                        AbstractMethodError.class,
                        "Method %s.%s%s is abstract"
                                .formatted(receiver.name(), resolved.name(), resolved.descriptor()));
            }
            selected = defaults.isEmpty() ? resolved : defaults.getFirst();
        }
        if (selected.isAbstract()) {
            throw new LinkageFailure(
                    AbstractMethodError.class,
                    "Receiver class %s does not define or inherit an implementation of the resolved method %s of %s %s."
                            .formatted(
                                    receiver,
                                    "'abstract "
                                            + Descriptors.signature(resolved.name(), resolved.descriptor())
                                                    .substring(1),
                                    resolved.owner().isInterface() ? "interface" : "abstract class",
                                    resolved.owner()));
        }
        return selected;
    }

    /** A method that a class declares or inherits. */
    public static @Nullable GuestMethod findMethod(GuestClass owner, String name, String descriptor) {
        for (GuestClass type = owner; type != null; type = type.superclass()) {
            GuestMethod method = type.declaredMethod(name, descriptor);
            if (method != null && (type == owner || !owner.isInterface() || Modifier.isPublic(method.flags()))) {
                return method;
            }
        }
        GuestMethod found = null;
        for (GuestMethod candidate : mostSpecific(owner, name, descriptor)) {
            found = found == null || found.isAbstract() ? candidate : found;
        }
        return found;
    }

    /** Whether an interface declares a method that is neither abstract nor static. */
    public static boolean hasDefaultMethod(GuestClass type) {
        for (MethodModel method : type.model().orElseThrow().methods()) {
            if ((method.flags().flagsMask() & (Modifier.ABSTRACT | Modifier.STATIC)) == 0) {
                return true;
            }
        }
        return false;
    }

    private static boolean inheritsDefaultMethod(@Nullable GuestClass type) {
        return type != null
                && (inheritsDefaultMethod(type.superclass())
                        || type.interfaces().stream()
                                .anyMatch(each -> hasDefaultMethod(each) || inheritsDefaultMethod(each)));
    }

    private static @Nullable GuestField findField(GuestClass type, String name, @Nullable String descriptor) {
        for (GuestField field : type.declaredFields()) {
            if (field.name().equals(name)
                    && (descriptor == null || field.descriptor().equals(descriptor))) {
                return field;
            }
        }
        for (GuestClass implemented : type.interfaces()) {
            GuestField field = findField(implemented, name, descriptor);
            if (field != null) {
                return field;
            }
        }
        GuestClass superclass = type.superclass();
        return superclass == null ? null : findField(superclass, name, descriptor);
    }

    /** The nearest method of {@code type} or a superclass that is {@code resolved} or overrides it. */
    private static @Nullable GuestMethod overrider(@Nullable GuestClass type, GuestMethod resolved) {
        if (type == null) {
            return null;
        }
        GuestMethod own = type.declaredMethod(resolved.name(), resolved.descriptor());
        boolean candidate = own != null && !own.isStatic() && !own.isPrivate();
        if (candidate && isVisible(resolved, type)) {
            return own;
        }
        GuestMethod inherited = overrider(type.superclass(), resolved);
        return candidate && inherited != null && isVisible(inherited, type) ? own : inherited;
    }

    private static boolean isVisible(GuestMethod method, GuestClass from) {
        return (method.flags() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
                || packageOf(method.owner()).equals(packageOf(from));
    }

    private static String packageOf(GuestClass type) {
        return type.name().substring(0, type.name().lastIndexOf('/') + 1);
    }

    private static List<GuestMethod> mostSpecific(GuestClass type, String name, String descriptor) {
        Set<GuestMethod> all = new LinkedHashSet<>();
        collectInterfaceMethods(type, name, descriptor, all);
        List<GuestMethod> specific = new ArrayList<>(all);
        for (GuestMethod method : all) {
            specific.removeIf(other -> other != method && method.owner().isSubtypeOf(other.owner()));
        }
        return specific;
    }

    private static void collectInterfaceMethods(
            GuestClass start, String name, String descriptor, Set<GuestMethod> found) {
        for (GuestClass type = start; type != null; type = type.superclass()) {
            for (GuestClass implemented : type.interfaces()) {
                GuestMethod method = implemented.declaredMethod(name, descriptor);
                if (method != null && !method.isStatic() && !method.isPrivate()) {
                    found.add(method);
                } else {
                    collectInterfaceMethods(implemented, name, descriptor, found);
                }
            }
        }
    }

    private static LinkageFailure incompatible(String message) {
        return new LinkageFailure(IncompatibleClassChangeError.class, message);
    }
}
