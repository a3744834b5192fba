package dev.heaplab.guest.emit;

import dev.heaplab.guest.runtime.Code;
import dev.heaplab.guest.runtime.HeapAccess;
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
 * What the classes of one guest share. A helper whose last parameter is the machine or the heap is called through a
 * <em>binding</em>: a method that supplies it as a constant. So the JIT compiles each helper for this guest's heap early on, and code that it has
 * not reached yet runs at a fair speed.
 */
public final class Target {
    private static final ClassDesc MACHINE = Signatures.describe(Machine.class);
    private static final ClassDesc HEAP = Signatures.describe(HeapAccess.class);

    /**
     * A binding is padded to steer the JIT. Over 35 bytes, only the server compiler inlines it, and only where it runs
     * often; the client compiler would profile every step of each access.
     */
    private static final int INLINED_BYTES = 40;

    /** Over 325 bytes, nothing inlines it. */
    private static final int OUTLINED_BYTES = 330;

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
                    if (helper.takes(MACHINE) || helper.takes(HEAP)) {
                        host.loadConstant(code, helper.takes(HEAP) ? machine.access() : machine);
                    }
                    helper.invoke(code);
                    for (bytes += 4; bytes < (helper.isOutlined() ? OUTLINED_BYTES : INLINED_BYTES); bytes++) {
                        code.nop();
                    }
                    code.return_(TypeKind.from(type.returnType()));
                }));
    }

    /** What to call for a helper, with the arguments that it is not supplied. */
    Helper bind(Helper helper) {
        int supplied = helper.takes(MACHINE) || helper.takes(HEAP) ? 1 : 0;
        if (supplied == 0 && !helper.isOutlined()) {
            return helper;
        }
        String key = helper.owner().descriptorString()
                + helper.name()
                + helper.type().descriptorString();
        Helper binding = bindings.get(key);
        if (binding == null) {
            int count = helper.type().parameterCount();
            binding = new Helper(
                    Opcode.INVOKESTATIC,
                    ClassDesc.ofInternalName(Signatures.BINDING + helper.owner().displayName() + "$" + bound.size()),
                    helper.name(),
                    MethodTypeDesc.of(
                            helper.type().returnType(),
                            helper.type().parameterList().subList(0, count - supplied)),
                    false);
            bindings.put(key, binding);
            bound.add(helper);
        }
        return binding;
    }
}
