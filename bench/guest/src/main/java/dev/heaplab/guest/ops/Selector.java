package dev.heaplab.guest.ops;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.classes.Resolver;
import dev.heaplab.guest.runtime.Code;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.HeapAccess;
import dev.heaplab.guest.runtime.Linker;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The code that one resolved method selects for each type of receiver: a column of all virtual tables. A call site makes
 * a virtual call of the host on that code, so the JIT profiles and inlines it as it would the guest's own.
 */
public final class Selector {
    private final GuestMethod resolved;
    private final Classes classes;
    private final Linker linker;

    /** A race between threads only loses an entry, which is then selected again. */
    private @Nullable Code[] byType = {};

    public Selector(GuestMethod resolved, Classes classes, Linker linker) {
        this.classes = classes;
        this.resolved = resolved;
        this.linker = linker;
    }

    public static Code select(int receiver, Selector selector, HeapAccess heap) {
        int typeIndex = heap.typeIndex(receiver);
        Code code = selector.known(typeIndex);
        return code != null ? code : selector.learn(typeIndex);
    }

    private @Nullable Code known(int typeIndex) {
        @Nullable Code[] table = byType;
        return typeIndex < table.length ? table[typeIndex] : null;
    }

    private Code learn(int typeIndex) {
        try {
            Code code = linker.virtualEntry(Resolver.select(classes.ofType(typeIndex), resolved));
            @Nullable Code[] seen = byType;
            @Nullable
            Code[] table = typeIndex < seen.length ? seen : Arrays.copyOf(seen, typeIndex + typeIndex / 4 + 1);
            table[typeIndex] = code;
            byType = table;
            return code;
        } catch (LinkageFailure failure) {
            throw Fault.of(failure);
        }
    }
}
