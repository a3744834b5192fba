package dev.heaplab.guest.parse;

import dev.heaplab.guest.classes.HostMethod;
import dev.heaplab.guest.emit.Helper;
import dev.heaplab.guest.ir.Op;
import dev.heaplab.guest.ir.Value;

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
            scope.fence("release");
        }
        Value result = builder.graph.newVariable(scope.method.result());
        Op call = builder.op(
                host.isLeaf() ? Op.Role.PLAIN : Op.Role.SAFEPOINT, result, Builder.calling(Helper.of(host)), arguments);
        HostMethod quick = host.quick();
        builder.add(
                quick == null
                        ? call
                        : builder.op(Op.Role.PLAIN, result, Builder.calling(Helper.of(quick)), arguments)
                                .orElse(call));
        if (host.isFenced()) {
            scope.fence(writes ? "full" : "acquire");
        }
        return result;
    }
}
