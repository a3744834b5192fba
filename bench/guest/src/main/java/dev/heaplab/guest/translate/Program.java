package dev.heaplab.guest.translate;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.Resolver;
import dev.heaplab.guest.expand.CallSites;
import dev.heaplab.guest.ops.Selector;
import dev.heaplab.guest.runtime.Code;
import dev.heaplab.guest.runtime.LineWatcher;
import dev.heaplab.guest.runtime.Linker;
import dev.heaplab.guest.runtime.Machine;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the translations of one guest's methods share: chiefly, what their instructions resolve to. */
@SuppressWarnings("ReferenceEquality")
final class Program {
    final Machine machine;
    final Classes classes;
    final @Nullable LineWatcher watcher;
    final Quietness quietness = new Quietness(this);

    private final Linker linker;
    private final Function<HostClass.Written, Code> instantiate;
    private final CallSites callSites;
    private final Map<GuestMethod, Selector> selectors = new HashMap<>();
    private final Map<Class<?>, Code> instances = new ConcurrentHashMap<>();

    Program(
            Machine machine,
            Linker linker,
            @Nullable LineWatcher watcher,
            Function<HostClass.Written, Code> instantiate) {
        this.machine = machine;
        this.classes = machine.classes();
        this.linker = linker;
        this.watcher = watcher;
        this.instantiate = instantiate;
        this.callSites = new CallSites(classes);
    }

    CallSites callSites() {
        return callSites;
    }

    Map<Class<?>, Code> instances() {
        return instances;
    }

    Code instantiate(HostClass.Written written) {
        return instantiate.apply(written);
    }

    Selector selector(GuestMethod resolved) {
        return selectors.computeIfAbsent(resolved, _ -> new Selector(resolved, linker));
    }

    /** Whether the code of {@code user} can take it that a class is initialised, or that its own thread is at it. An instance
     * method cannot take that of its own class, since an instance may outlive a failed initialisation. */
    boolean isInitialized(GuestClass type, GuestMethod user) {
        return (type == user.owner() && (user.isStatic() || user.isConstructor()))
                || machine.initializer().isInitialized(type);
    }

    boolean isWatched(GuestMethod method) {
        return watcher != null && method.owner().module() == null && method.origin() == GuestMethod.Origin.CLASS_FILE;
    }

    /** The one method that a call can reach, or null if that depends on the receiver. */
    @Nullable
    GuestMethod onlyTarget(InvokeInstruction call, GuestMethod resolved) {
        if (call.opcode() == Opcode.INVOKESPECIAL || !resolved.isOverridable()) {
            return resolved;
        }
        GuestClass receiver = classes.load(call.owner().asInternalName());
        return Modifier.isFinal(receiver.flags()) ? Resolver.select(receiver, resolved) : null;
    }

    static boolean doesNothing(GuestMethod method) {
        return method.isConstructor()
                ? method.owner().superclass() == null
                : method.isNative()
                        && method.owner().module() != null
                        && (method.name().equals("registerNatives")
                                || method.name().equals("initIDs"));
    }
}
