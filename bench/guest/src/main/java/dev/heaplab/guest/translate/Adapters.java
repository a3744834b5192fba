package dev.heaplab.guest.translate;

import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.emit.Emitter;
import dev.heaplab.guest.emit.Helper;
import dev.heaplab.guest.emit.HostClass;
import dev.heaplab.guest.emit.Signatures;
import dev.heaplab.guest.emit.Target;
import dev.heaplab.guest.runtime.Code;
import java.lang.reflect.Modifier;

/** Writes the code that leads into translated methods, for virtual calls and for the host. */
final class Adapters {
    private Adapters() {}

    static HostClass.Written shape(Target target, String name) {
        return new HostClass(target, name)
                .write(
                        Signatures.describe(Code.class),
                        Modifier.ABSTRACT,
                        type -> type.withMethod(
                                Signatures.CALL,
                                Signatures.ofShape(name),
                                Modifier.PUBLIC | Modifier.ABSTRACT,
                                _ -> {}));
    }

    static HostClass.Written hostEntry(Target target, GuestMethod method) {
        HostClass host = new HostClass(target, Signatures.className(method) + "$entry");
        Helper enter = Helper.of(Code.Entry.class, "enter");
        return host.write(
                enter.owner(),
                Modifier.FINAL,
                type -> type.withMethodBody(enter.name(), enter.type(), Modifier.PUBLIC, code -> {
                    Emitter out = new Emitter(code, host, 2);
                    for (int index = 0; index < method.arguments().length(); index++) {
                        code.aload(1).loadConstant(index).laload();
                        out.unpack(method.arguments().charAt(index));
                    }
                    out.call(method, false, 0);
                    if (method.result() == 'V') {
                        code.lconst_0();
                    } else {
                        out.pack(method.result());
                    }
                    code.lreturn();
                }));
    }
}
