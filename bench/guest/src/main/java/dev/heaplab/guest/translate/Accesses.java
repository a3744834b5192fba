package dev.heaplab.guest.translate;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestField;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.Resolver;
import dev.heaplab.guest.classes.TypeTest;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.ops.Elements;
import dev.heaplab.guest.ops.Fields;
import dev.heaplab.guest.runtime.Cell;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Statics;
import dev.heaplab.heap.Heap;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.reflect.Modifier;

/** Translates the instructions that read and write fields and elements, and those that load constants. */
final class Accesses {
    private static final ClassDesc CELL = Signatures.describe(Cell.class);

    private final Emitter out;
    private final CodeBuilder code;
    private final Spills spills;
    private final Calls calls;
    private final Machine machine;

    /** The JDK's code is javac's, which narrows each int itself. Other compilers may leave that to the machine. */
    private final boolean mustNarrow;

    Accesses(Emitter out, Spills spills, Calls calls, GuestMethod method) {
        this.mustNarrow = method.owner().module() == null;
        this.out = out;
        this.code = out.code;
        this.spills = spills;
        this.calls = calls;
        this.machine = out.program.machine;
    }

    void field(Step step, FieldInstruction access) {
        GuestField field = Resolver.field(machine.classes(), access);
        boolean reads = access.opcode() == Opcode.GETFIELD || access.opcode() == Opcode.GETSTATIC;
        boolean ordered = Modifier.isVolatile(field.flags());
        if (field.isStatic()) {
            calls.requireInitialized(step, field.owner());
            if (reads && foldsToConstant(step, field)) {
                return;
            }
        }
        if (reads) {
            read(field);
            out.fromBits(field.sort());
        } else {
            if (ordered) {
                out.fence("releaseFence");
            }
            narrow(field.sort());
            out.toBits(field.sort());
            write(field);
        }
        if (ordered) {
            out.fence(reads ? "acquireFence" : "fullFence");
        }
    }

    void loadElement(TypeKind kind) {
        char sort = sort(kind);
        out.call(Elements.class, getter(sort));
        out.fromBits(sort);
    }

    void storeElement(TypeKind kind) {
        char sort = sort(kind);
        out.toBits(sort);
        if (sort == Descriptors.REFERENCE) {
            out.constant(machine.classes().load("[Ljava/lang/Object;").test(), TypeTest.class);
        }
        if (sort == 'B' && mustNarrow) {
            out.constant(machine.classes().load("[Z").test(), TypeTest.class);
            out.call(Elements.class, "putByteOrBoolean");
        } else {
            out.call(Elements.class, setter(sort));
        }
    }

    /** Cuts the int on top of the stack to fit a field or a result. */
    void narrow(char sort) {
        if (mustNarrow) {
            switch (sort) {
                case 'Z' -> code.iconst_1().iand();
                case 'B' -> code.i2b();
                case 'C' -> code.i2c();
                case 'S' -> code.i2s();
                default -> {}
            }
        }
    }

    void constant(Step step, ConstantInstruction constant) {
        if (constant.opcode() == Opcode.ACONST_NULL) {
            code.iconst_0();
            return;
        }
        ConstantDesc value = constant.constantValue();
        if (value instanceof Number) {
            code.loadConstant(value);
        } else if (value instanceof String) {
            object(step, value);
        } else if (value instanceof ClassDesc type) {
            object(step, machine.classes().load(type));
        } else {
            out.unsupported("the constant " + value);
        }
    }

    private boolean foldsToConstant(Step step, GuestField field) {
        if (field.constant() instanceof String text) {
            object(step, text);
            return true;
        }
        if (field.sort() == Descriptors.REFERENCE
                || !Modifier.isFinal(field.flags())
                || !machine.initializer().isInitialized(field.owner())) {
            return false;
        }
        Cell cell = machine.statics().field(field);
        if (Descriptors.slots(field.sort()) == 2) {
            code.loadConstant(cell.wide);
        } else {
            code.loadConstant(cell.narrow);
        }
        out.fromBits(field.sort());
        return true;
    }

    /** Pushes a string or a {@code Class}, which is made at its first use. */
    private void object(Step step, Object subject) {
        Cell cell = machine.statics().constant(subject);
        if (cell.narrow == Heap.NULL) {
            Label resolved = code.newLabel();
            cell(cell, Opcode.GETFIELD, Descriptors.REFERENCE);
            code.ifne(resolved);
            spills.aroundSlowPath(step, 0, 'V', roots -> {
                out.constant(cell, Cell.class);
                out.call(Helper.of(Statics.class, "resolve"), roots);
                code.pop();
            });
            code.labelBinding(resolved);
        }
        cell(cell, Opcode.GETFIELD, Descriptors.REFERENCE);
    }

    private void read(GuestField field) {
        if (field.isStatic()) {
            cell(machine.statics().field(field), Opcode.GETFIELD, field.sort());
        } else {
            code.loadConstant(field.placed().offset());
            out.call(Fields.class, getter(field.sort()));
        }
    }

    private void write(GuestField field) {
        if (field.isStatic()) {
            cell(machine.statics().field(field), Opcode.PUTFIELD, field.sort());
        } else {
            code.loadConstant(field.placed().offset());
            out.call(Fields.class, setter(field.sort()));
        }
    }

    private void cell(Cell cell, Opcode access, char sort) {
        boolean wide = Descriptors.slots(sort) == 2;
        out.constant(cell, Cell.class);
        if (access == Opcode.PUTFIELD && wide) {
            code.dup_x2().pop();
        } else if (access == Opcode.PUTFIELD) {
            code.swap();
        }
        code.fieldAccess(access, CELL, wide ? "wide" : "narrow", wide ? CD_long : CD_int);
    }

    private static char sort(TypeKind kind) {
        return Descriptors.sort(kind.upperBound().descriptorString().charAt(0));
    }

    private static String getter(char sort) {
        return sort == 'C' ? "getChar" : "get".concat(width(sort));
    }

    private static String setter(char sort) {
        return "put".concat(width(sort));
    }

    private static String width(char sort) {
        return switch (sort) {
            case 'Z', 'B' -> "Byte";
            case 'C', 'S' -> "Short";
            case 'I', 'F' -> "Int";
            case 'J', 'D' -> "Long";
            default -> "Ref";
        };
    }
}
