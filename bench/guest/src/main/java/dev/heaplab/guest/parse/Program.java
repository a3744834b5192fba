package dev.heaplab.guest.parse;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.expand.CallSites;
import dev.heaplab.guest.ops.Selector;
import dev.heaplab.guest.runtime.LineWatcher;
import dev.heaplab.guest.runtime.Linker;
import dev.heaplab.guest.runtime.Machine;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the translations of one guest's methods share. One thread at a time may use it. */
@SuppressWarnings("ReferenceEquality")
public final class Program {
    /**
     * How to translate.
     *
     * @param watcher is told of each line of the program's own methods, which then keep their whole frames
     * @param hotCalls how many calls make a method hot
     */
    public record Settings(@Nullable LineWatcher watcher, boolean escapeAnalysis, int hotCalls) {}

    final Machine machine;
    final Classes classes;
    final Settings settings;
    final CallSites callSites;

    private final Linker linker;
    private final Map<GuestMethod, Selector> selectors = new HashMap<>();
    private final Map<GuestMethod, Source> sources = new HashMap<>();
    private @Nullable Hierarchy hierarchy;

    public Program(Machine machine, Linker linker, Settings settings) {
        this.machine = machine;
        this.classes = machine.classes();
        this.linker = linker;
        this.settings = settings;
        this.callSites = new CallSites(classes);
    }

    /** The code of a method that {@linkplain #hasCode has some}. */
    public Source source(GuestMethod method) {
        return sources.computeIfAbsent(method, _ -> new Source(this, method));
    }

    /** Whether it is the method's own bytecode that runs. */
    public static boolean hasCode(GuestMethod method) {
        return method.host() == null && !method.isNative() && !doesNothing(method);
    }

    /** Whether a method has run, and can have a hot translation. */
    boolean hasProfile(GuestMethod method) {
        Source source = sources.get(method);
        return source != null && source.profile != null;
    }

    Selector selector(GuestMethod resolved) {
        return selectors.computeIfAbsent(resolved, _ -> new Selector(resolved, classes, linker));
    }

    Hierarchy hierarchy() {
        if (hierarchy == null) {
            hierarchy = Hierarchy.of(classes);
        }
        return hierarchy;
    }

    /**
     * Whether the code of {@code user} can take it that a class is initialised, or that its own thread is at it. An
     * instance method cannot take that of its own class, since an instance may outlive a failed initialisation.
     */
    boolean isInitialized(GuestClass type, GuestMethod user) {
        return (type == user.owner() && (user.isStatic() || user.isConstructor()))
                || machine.initializer().isInitialized(type);
    }

    boolean isWatched(GuestMethod method) {
        return settings.watcher() != null
                && method.owner().module() == null
                && method.origin() == GuestMethod.Origin.CLASS_FILE;
    }

    static boolean doesNothing(GuestMethod method) {
        return method.isConstructor()
                ? method.owner().superclass() == null
                : method.isNative()
                        && method.host() == null
                        && method.owner().module() != null
                        && (method.name().equals("registerNatives")
                                || method.name().equals("initIDs"));
    }
}
