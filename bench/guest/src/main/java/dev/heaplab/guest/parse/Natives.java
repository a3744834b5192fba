package dev.heaplab.guest.parse;

import dev.heaplab.guest.classes.HostMethod;
import dev.heaplab.guest.emit.Helper;
import dev.heaplab.guest.ir.Op;
import dev.heaplab.guest.ir.Value;
import dev.heaplab.guest.ops.Fences;

/** Translates the methods that the host runs. */
final class Natives {
    private Natives() {}

    static Value call(Scope scope, Value... arguments) {
        Builder builder = scope.builder;
        HostMethod host = scope.method.host();
        if (host == null) {
            if (!Program.doesNothing(scope.method)) {
                builder.unsupported(scope.method.missingFeature());
            }
            return Value.NONE;
        }
        Watching.enterNative(scope);
        boolean writes = scope.method.result() == 'V';
        if (host.isFenced() && writes) {
            builder.help('V', Fences.class, "release");
        }
        Value result = builder.add(
                host.isLeaf() ? Op.Role.PLAIN : Op.Role.SAFEPOINT,
                scope.method.result(),
                Builder.calling(Helper.of(host)),
                arguments);
        if (host.isFenced()) {
            builder.help('V', Fences.class, writes ? "full" : "acquire");
        }
        return result;
    }
}
