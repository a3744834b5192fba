package dev.heaplab.guest.emit;

import dev.heaplab.guest.classes.HostMethod;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A method of the host that translated code calls.
 *
 * @param isOutlined whether the JIT is kept from inlining it
 */
public record Helper(Opcode opcode, ClassDesc owner, String name, MethodTypeDesc type, boolean isOutlined) {
    private static final Map<Class<?>, Map<String, Helper>> BY_OWNER = new ConcurrentHashMap<>();

    /** The public method of this name, which must be the only one. */
    public static Helper of(Class<?> owner, String name) {
        return Objects.requireNonNull(
                BY_OWNER.computeIfAbsent(owner, Helper::all).get(name), name);
    }

    public static Helper of(HostMethod host) {
        return new Helper(Opcode.INVOKESTATIC, host.owner(), host.name(), host.type(), host.isOutlined());
    }

    public Helper outlined() {
        return new Helper(opcode, owner, name, type, true);
    }

    boolean takes(ClassDesc parameter) {
        return type.parameterList().contains(parameter);
    }

    public void invoke(CodeBuilder code) {
        code.invoke(opcode, owner, name, type, opcode == Opcode.INVOKEINTERFACE);
    }

    private static Map<String, Helper> all(Class<?> owner) {
        Map<String, Helper> helpers = new HashMap<>();
        for (Method method : owner.getDeclaredMethods()) {
            if (Modifier.isPublic(method.getModifiers())) {
                List<ClassDesc> parameters = new ArrayList<>();
                for (Class<?> parameter : method.getParameterTypes()) {
                    parameters.add(Signatures.describe(parameter));
                }
                Opcode virtual = owner.isInterface() ? Opcode.INVOKEINTERFACE : Opcode.INVOKEVIRTUAL;
                helpers.put(
                        method.getName(),
                        new Helper(
                                Modifier.isStatic(method.getModifiers()) ? Opcode.INVOKESTATIC : virtual,
                                Signatures.describe(owner),
                                method.getName(),
                                MethodTypeDesc.of(Signatures.describe(method.getReturnType()), parameters),
                                false));
            }
        }
        return helpers;
    }
}
