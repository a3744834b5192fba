package dev.heaplab.guest.emit;

import dev.heaplab.guest.runtime.Code;
import dev.heaplab.guest.runtime.Machine;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What the classes of one guest share. A helper that takes the machine is called through a <em>binding</em>: a method
 * that supplies it as a constant. So the JIT compiles each helper for this guest's heap early on, and code that it has
 * not reached yet runs at a fair speed.
 */
public final class Target {
    private static final ClassDesc MACHINE = Signatures.describe(Machine.class);

    /** The client compiler inlines up to 35 bytes, and would profile every step of a memory access. */
    private static final int BINDING_BYTES = 40;

    /** Each class that has instances puts one here as it is initialised, which is much quicker than reflection. */
    public final Map<Class<?>, Code> instances = new ConcurrentHashMap<>();

    private final Machine machine;
    private final Map<String, Helper> bindings = new HashMap<>();
    private final List<Helper> bound = new ArrayList<>();

    public Target(Machine machine) {
        this.machine = machine;
    }

    /** Writes the class of a binding. */
    public HostClass.Written writeBinding(String className) {
        Helper helper = bound.get(Signatures.number(className));
        MethodTypeDesc type = bind(helper).type();
        HostClass host = new HostClass(this, className);
        return host.write(
                Signatures.describe(Code.class),
                Modifier.FINAL,
                members -> members.withMethodBody(helper.name(), type, Modifier.PUBLIC | Modifier.STATIC, code -> {
                    int bytes = 0;
                    for (int index = 0; index < type.parameterCount(); index++) {
                        int slot = code.parameterSlot(index);
                        code.loadLocal(TypeKind.from(type.parameterType(index)), slot);
                        bytes += slot < 4 ? 1 : 2;
                    }
                    host.loadConstant(code, machine);
                    helper.invoke(code);
                    for (bytes += 7; bytes < BINDING_BYTES; bytes++) {
                        code.nop();
                    }
                    code.return_(TypeKind.from(type.returnType()));
                }));
    }

    /** What to call for a helper, with all its arguments but the machine. */
    Helper bind(Helper helper) {
        if (!helper.takes(MACHINE)) {
            return helper;
        }
        String key = helper.owner().descriptorString() + helper.name() + helper.type().descriptorString();
        Helper binding = bindings.get(key);
        if (binding == null) {
            int count = helper.type().parameterCount();
            binding = new Helper(
                    Opcode.INVOKESTATIC,
                    ClassDesc.ofInternalName(Signatures.BINDING + helper.owner().displayName() + "$" + bound.size()),
                    helper.name(),
                    helper.type().dropParameterTypes(count - 1, count));
            bindings.put(key, binding);
            bound.add(helper);
        }
        return binding;
    }
}
