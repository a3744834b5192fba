package dev.heaplab.guest.translate;

import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.runtime.Code;
import java.lang.classfile.ClassBuilder;
import java.lang.reflect.Modifier;

/** Writes the code that leads into translated methods, for virtual calls and for the host. */
final class Adapters {
    private Adapters() {}

    static HostClass.Written shape(Program program, String name) {
        return new HostClass(program, name)
                .write(
                        Signatures.describe(Code.class),
                        Modifier.ABSTRACT,
                        null,
                        type -> type.withMethod(
                                Signatures.CALL,
                                Signatures.ofShape(name),
                                Modifier.PUBLIC | Modifier.ABSTRACT,
                                _ -> {}));
    }

    static void writeCall(ClassBuilder type, HostClass host, GuestMethod method) {
        type.withMethodBody(Signatures.CALL, Signatures.of(method), Modifier.PUBLIC, code -> {
            Emitter out = new Emitter(code, host, 1 + Signatures.slots(method.arguments()));
            out.loadAll(method.arguments(), 1);
            out.call(method, 0);
            code.return_(Signatures.kind(method.result()));
        });
    }

    static HostClass.Written hostEntry(Program program, GuestMethod method) {
        HostClass host = new HostClass(program, Signatures.className(method) + "$entry");
        Helper enter = Helper.of(Code.Entry.class, "enter");
        return host.write(
                enter.owner(),
                Modifier.FINAL,
                null,
                type -> type.withMethodBody(enter.name(), enter.type(), Modifier.PUBLIC, code -> {
                    Emitter out = new Emitter(code, host, 2);
                    for (int index = 0; index < method.arguments().length(); index++) {
                        code.aload(1).loadConstant(index).laload();
                        out.unpack(method.arguments().charAt(index));
                    }
                    out.call(method, 0);
                    if (method.result() == 'V') {
                        code.lconst_0();
                    } else {
                        out.pack(method.result());
                    }
                    code.lreturn();
                }));
    }
}
