package dev.heaplab.guest.translate;

import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.emit.HostClass;
import dev.heaplab.guest.emit.Signatures;
import dev.heaplab.guest.emit.Target;
import dev.heaplab.guest.parse.Program;
import dev.heaplab.guest.runtime.Code;
import dev.heaplab.guest.runtime.Linker;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Site;
import java.util.List;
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
    private final Target target;
    private final MethodTranslator translator;
    private final Map<String, List<Site>> sites = new ConcurrentHashMap<>();
    private final Map<String, Object[]> constants = new ConcurrentHashMap<>();
    private final Map<GuestMethod, Code> virtualEntries = new ConcurrentHashMap<>();
    private final Map<GuestMethod, Code.Entry> hostEntries = new ConcurrentHashMap<>();

    public CodeLoader(Machine machine, Program.Settings settings) {
        super("guest", CodeLoader.class.getClassLoader());
        this.machine = machine;
        this.target = new Target(machine);
        this.translator = new MethodTranslator(new Program(machine, this, settings), target, this::instantiate);
        Module own = CodeLoader.class.getModule();
        own.getPackages().forEach(name -> own.addExports(name, getUnnamedModule()));
    }

    @Override
    public Code virtualEntry(GuestMethod method) {
        return virtualEntries.computeIfAbsent(method, _ -> instance(findCode(Signatures.className(method))));
    }

    @Override
    public Code.Entry hostEntry(GuestMethod method) {
        return hostEntries.computeIfAbsent(method, _ -> (Code.Entry) instance(defineEntry(method)));
    }

    private synchronized Class<?> defineEntry(GuestMethod method) {
        return define(Adapters.hostEntry(target, method));
    }

    @Override
    public Object[] constants(Class<?> code) {
        return Objects.requireNonNull(constants.remove(code.getName()));
    }

    @Override
    public @Nullable Site siteOf(String className, int line) {
        List<Site> ofClass = sites.get(className);
        return ofClass == null || line <= 0 ? null : ofClass.get(line - 1);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return switch (prefix(name)) {
            case Signatures.FIRST, Signatures.HOT, Signatures.LOOP, Signatures.SHAPE, Signatures.BINDING ->
                findCode(name);
            default -> super.loadClass(name, resolve);
        };
    }

    private synchronized Class<?> findCode(String name) {
        Class<?> known = findLoadedClass(name);
        if (known != null) {
            return known;
        }
        return define(
                switch (prefix(name)) {
                    case Signatures.SHAPE -> Adapters.shape(target, name);
                    case Signatures.BINDING -> target.writeBinding(name);
                    case Signatures.HOT -> translator.hot(method(name));
                    case Signatures.LOOP -> translator.loop(method(name), Signatures.head(name));
                    default -> translator.first(method(name));
                });
    }

    private GuestMethod method(String className) {
        return machine.classes().method(Signatures.number(className));
    }

    private static String prefix(String className) {
        return className.substring(0, className.indexOf('$') + 1);
    }

    private Code instantiate(HostClass.Written written) {
        return instance(define(written));
    }

    private Class<?> define(HostClass.Written written) {
        sites.put(written.name(), written.sites());
        if (!written.constants().isEmpty()) {
            constants.put(written.name(), written.constants().toArray());
        }
        return defineClass(written.name(), written.bytes(), 0, written.bytes().length);
    }

    /** Each class that has instances hands one over as it is initialised, which is much quicker than reflection. */
    private Code instance(Class<?> code) {
        try {
            Class.forName(code.getName(), true, this);
            return Objects.requireNonNull(target.instances.remove(code));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
