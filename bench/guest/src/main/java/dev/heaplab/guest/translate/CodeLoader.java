package dev.heaplab.guest.translate;

import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.runtime.Code;
import dev.heaplab.guest.runtime.LineWatcher;
import dev.heaplab.guest.runtime.Linker;
import dev.heaplab.guest.runtime.Machine;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Defines translated code. A call names its callee's class, so the host's own lazy linking asks for a translation at the
 * first call, and links directly from then on.
 */
public final class CodeLoader extends ClassLoader implements Linker {
    private final Machine machine;
    private final Program program;
    private final Map<String, GuestMethod> methods = new ConcurrentHashMap<>();
    private final Map<String, Object[]> constants = new ConcurrentHashMap<>();
    private final Map<GuestMethod, Code> virtualEntries = new ConcurrentHashMap<>();
    private final Map<GuestMethod, Code.Entry> hostEntries = new ConcurrentHashMap<>();

    /** With a watcher, the program's own methods keep their whole frames, and tell it of each line. */
    public CodeLoader(Machine machine, @Nullable LineWatcher watcher) {
        super("guest", CodeLoader.class.getClassLoader());
        this.machine = machine;
        this.program = new Program(machine, this, watcher, this::instantiate);
        Module own = CodeLoader.class.getModule();
        own.getPackages().forEach(name -> own.addExports(name, getUnnamedModule()));
    }

    @Override
    public Code virtualEntry(GuestMethod method) {
        return virtualEntries.computeIfAbsent(method, _ -> instance(findCode(Signatures.className(method))));
    }

    @Override
    public Code.Entry hostEntry(GuestMethod method) {
        return hostEntries.computeIfAbsent(method, _ -> (Code.Entry) instantiate(Adapters.hostEntry(program, method)));
    }

    @Override
    public Object[] constants(Class<?> code) {
        return Objects.requireNonNull(constants.remove(code.getName()));
    }

    @Override
    public @Nullable GuestMethod methodOf(Class<?> code) {
        return methods.get(code.getName());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith(Signatures.PREFIX) ? findCode(name) : super.loadClass(name, resolve);
    }

    private synchronized Class<?> findCode(String name) {
        Class<?> known = findLoadedClass(name);
        if (known != null) {
            return known;
        }
        return define(
                Signatures.isShape(name)
                        ? Adapters.shape(program, name)
                        : MethodTranslator.translate(program, machine.classes().method(Signatures.methodId(name))));
    }

    private Code instantiate(HostClass.Written written) {
        return instance(define(written));
    }

    private Class<?> define(HostClass.Written written) {
        if (written.method() != null) {
            methods.put(written.name(), written.method());
        }
        if (!written.constants().isEmpty()) {
            constants.put(written.name(), written.constants().toArray());
        }
        return defineClass(written.name(), written.bytes(), 0, written.bytes().length);
    }

    /** Each class that has instances hands one over as it is initialised, which is much quicker than reflection. */
    private Code instance(Class<?> code) {
        try {
            Class.forName(code.getName(), true, this);
            return Objects.requireNonNull(program.instances().remove(code));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
