package dev.heaplab.guest.parse;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.classes.Resolver;
import dev.heaplab.guest.runtime.Latch;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells when all types that can have instances so far select the same method, and when that is no longer so. */
@SuppressWarnings("ReferenceEquality")
final class Hierarchy {
    /** Every call of {@code resolved} on some class reaches {@code target}, until {@code broken} is set. */
    record Assumption(GuestMethod resolved, GuestMethod target, Latch broken) {}

    private final Map<GuestClass, List<GuestClass>> concreteSubclasses = new HashMap<>();
    private final Map<GuestClass, Map<GuestMethod, Assumption>> assumptions = new HashMap<>();

    /** Guards this too, since it tells of new types under its lock. */
    private final Classes classes;

    private Hierarchy(Classes classes) {
        this.classes = classes;
    }

    static Hierarchy of(Classes classes) {
        Hierarchy hierarchy = new Hierarchy(classes);
        classes.watchTypes(hierarchy::add);
        return hierarchy;
    }

    /** Null if there is no such method. The receiver is no interface. */
    @Nullable
    Assumption soleTarget(GuestClass receiver, GuestMethod resolved) {
        synchronized (classes) {
            return assume(receiver, resolved);
        }
    }

    private @Nullable Assumption assume(GuestClass receiver, GuestMethod resolved) {
        Map<GuestMethod, Assumption> made = assumptions.computeIfAbsent(receiver, _ -> new HashMap<>());
        Assumption assumption = made.get(resolved);
        List<GuestClass> subclasses = concreteSubclasses.getOrDefault(receiver, List.of());
        if (assumption == null && !subclasses.isEmpty()) {
            GuestMethod target = select(subclasses.getFirst(), resolved);
            if (target != null && subclasses.stream().allMatch(type -> select(type, resolved) == target)) {
                assumption = new Assumption(resolved, target, new Latch());
                made.put(resolved, assumption);
            }
        }
        return assumption == null || assumption.broken.isSet() ? null : assumption;
    }

    /** The method that a call reaches, or null if it fails. */
    static @Nullable GuestMethod select(GuestClass receiver, GuestMethod resolved) {
        try {
            return Resolver.select(receiver, resolved);
        } catch (LinkageFailure _) {
            return null;
        }
    }

    private void add(GuestClass type) {
        if (type.isArray() || !Modifier.isAbstract(type.flags())) {
            for (GuestClass above = type; above != null; above = above.superclass()) {
                concreteSubclasses
                        .computeIfAbsent(above, _ -> new ArrayList<>())
                        .add(type);
                for (Assumption assumption :
                        assumptions.getOrDefault(above, Map.of()).values()) {
                    if (!assumption.broken.isSet() && select(type, assumption.resolved) != assumption.target) {
                        assumption.broken.set();
                    }
                }
            }
        }
    }
}
