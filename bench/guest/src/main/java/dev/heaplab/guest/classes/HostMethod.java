package dev.heaplab.guest.classes;

import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import org.jspecify.annotations.Nullable;

/**
 * A static method of the host that stands for a guest method. It takes the guest's arguments, with references as
 * {@code int}, and then the thread or the machine if it needs them.
 *
 * @param isLeaf whether it never reaches a safepoint
 * @param isOutlined whether it is too large to inline
 * @param quick a leaf named with {@code try} in front, which gives the result or else 0
 * @param isFenced whether it is a plain access that serves as a volatile one
 */
public record HostMethod(
        ClassDesc owner,
        String name,
        MethodTypeDesc type,
        boolean isLeaf,
        boolean isOutlined,
        boolean isFenced,
        @Nullable HostMethod quick) {
    private static final String VOLATILE = "Volatile";

    /** What {@code natives} has for a method of the class that it serves. */
    static @Nullable HostMethod find(ClassModel natives, GuestMethod method) {
        if (Patches.strings(Patches.annotation(natives, "Forwards")).contains(method.name())
                && method.arguments().indexOf(Descriptors.REFERENCE) < 0) {
            MethodTypeDesc type = MethodTypeDesc.ofDescriptor(method.descriptor());
            return new HostMethod(
                    ClassDesc.ofInternalName(method.owner().name()), method.name(), type, true, false, false, null);
        }
        boolean fenced = method.isNative() && method.name().endsWith(VOLATILE);
        String name = fenced ? method.name().replace(VOLATILE, "") : method.name();
        HostMethod quick =
                find(natives, "try" + Character.toUpperCase(name.charAt(0)) + name.substring(1), method, false, null);
        return find(natives, name, method, fenced, quick);
    }

    private static @Nullable HostMethod find(
            ClassModel natives, String name, GuestMethod method, boolean fenced, @Nullable HostMethod quick) {
        for (MethodModel candidate : natives.methods()) {
            if (candidate.methodName().equalsString(name)
                    && candidate.flags().has(AccessFlag.PUBLIC)
                    && Descriptors.parameters(candidate.methodType().stringValue())
                            .replace("A", "")
                            .equals(method.arguments().replace(Descriptors.REFERENCE, 'I'))
                    && !hasNativeNamesake(method)) {
                return new HostMethod(
                        natives.thisClass().asSymbol(),
                        name,
                        candidate.methodTypeSymbol(),
                        isMarked(natives, candidate, "Leaf"),
                        isMarked(natives, candidate, "Outlined"),
                        fenced,
                        quick);
            }
        }
        return null;
    }

    /** Where the overloads differ only in {@code int} and references, the native one is meant. */
    private static boolean hasNativeNamesake(GuestMethod method) {
        if (!method.isNative()) {
            for (MethodModel other : method.owner().model().orElseThrow().methods()) {
                if (other.flags().has(AccessFlag.NATIVE) && other.methodName().equalsString(method.name())) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isMarked(ClassModel natives, MethodModel method, String annotation) {
        return Patches.annotation(method, annotation) != null || Patches.annotation(natives, annotation) != null;
    }
}
