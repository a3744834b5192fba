package dev.heaplab.guest.parse;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestField;
import dev.heaplab.guest.classes.Resolver;
import dev.heaplab.guest.emit.Helper;
import dev.heaplab.guest.emit.Signatures;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.ir.Op;
import dev.heaplab.guest.ir.Value;
import dev.heaplab.guest.ops.Checks;
import dev.heaplab.guest.ops.Elements;
import dev.heaplab.guest.ops.Fields;
import dev.heaplab.guest.ops.Profile;
import dev.heaplab.guest.ops.StoreCheck;
import dev.heaplab.guest.runtime.Cell;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Statics;
import dev.heaplab.heap.Heap;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** Translates the instructions that read and write fields and elements, and those that load constants. */
final class Accesses {
    private static final ClassDesc CELL = Signatures.describe(Cell.class);
    private static final char REFERENCE = Descriptors.REFERENCE;

    private final Scope scope;
    private final Builder builder;
    private final Machine machine;

    Accesses(Scope scope) {
        this.scope = scope;
        this.builder = scope.builder;
        this.machine = scope.program.machine;
    }

    void field(FieldInstruction access) {
        GuestField field = Resolver.field(machine.classes(), access);
        boolean ordered = Modifier.isVolatile(field.flags());
        if (field.isStatic()) {
            scope.requireInitialized(field.owner());
        }
        if (access.opcode() == Opcode.GETFIELD || access.opcode() == Opcode.GETSTATIC) {
            scope.push(field.isStatic() ? readStatic(field) : read(scope.pop(), field));
            fenceIf(ordered, "acquire");
            return;
        }
        Value value = scope.narrow(field.sort(), scope.pop());
        fenceIf(ordered, "release");
        if (field.isStatic()) {
            builder.add(
                    Op.Role.PLAIN,
                    'V',
                    cell(Opcode.PUTFIELD, field.sort()),
                    Value.of(machine.statics().field(field)),
                    value);
        } else {
            Value object = scope.pop();
            access(
                    Op.Role.WRITE,
                    Fields.class,
                    field.sort(),
                    object,
                    Value.of(field.placed().offset()),
                    value);
            scope.creations.written(object, field, value);
        }
        fenceIf(ordered, "full");
    }

    void length() {
        Value array = scope.pop();
        Value known = scope.creations.length(array);
        scope.push(known.sort == 'V' ? builder.help('I', Elements.class, "length", array) : known);
        builder.facts = builder.facts.withNonNull(array);
    }

    void loadElement(TypeKind kind) {
        Value[] place = scope.pop(2);
        boolean isSafe = scope.creations.isInBounds(place[0], place[1]);
        scope.push(access(isSafe ? Op.Role.READ : Op.Role.PLAIN, Elements.class, sort(kind), place));
    }

    void storeElement(Step step, TypeKind kind) {
        Value value = scope.pop();
        Value index = scope.pop();
        Value array = scope.pop();
        GuestClass type = builder.facts.classOf(array);
        // After a cast that must fail, the class may be any.
        type = type != null && type.isArray() ? type : null;
        char sort = kind == TypeKind.BYTE && type != null && type.name().equals("[Z") ? 'Z' : sort(kind);
        if (sort == REFERENCE && !isStorable(value, type)) {
            storeChecked(step, array, index, value);
        } else if (sort == 'B' && type == null && scope.method.owner().module() == null) {
            builder.help('V', Elements.class, "putByteOrBoolean", array, index, value, booleans());
        } else {
            Op.Role role = scope.creations.isInBounds(array, index) ? Op.Role.WRITE : Op.Role.PLAIN;
            access(role, Elements.class, sort, array, index, scope.narrow(sort, value));
        }
    }

    void constant(ConstantInstruction constant) {
        ConstantDesc value = constant.constantValue();
        if (constant.opcode() == Opcode.ACONST_NULL) {
            scope.push(Value.NULL);
        } else if (value instanceof Number) {
            scope.push(Value.of(value));
        } else if (value instanceof String) {
            scope.push(object(value));
        } else if (value instanceof ClassDesc type) {
            scope.push(object(machine.classes().load(type)));
        } else {
            builder.unsupported("the constant " + value);
        }
    }

    /** A string or a {@code Class}, which is made at its first use. */
    Value object(Object subject) {
        Cell cell = machine.statics().constant(subject);
        Value object = builder.graph.newVariable(REFERENCE);
        boolean isMade = cell.narrow != Heap.NULL;
        Op read = builder.op(
                isMade ? Op.Role.PURE : Op.Role.PLAIN, object, cell(Opcode.GETFIELD, REFERENCE), Value.of(cell));
        builder.add(
                isMade
                        ? read
                        : read.orElse(builder.op(
                                Op.Role.SAFEPOINT, object, Builder.calling(Statics.class, "resolve"), Value.of(cell))));
        builder.facts = builder.facts.withClass(
                object, machine.classes().load(subject instanceof String ? "java/lang/String" : "java/lang/Class"));
        return object;
    }

    /** Where the profile has seen one class of array alone, a test for that makes the value's check a plain one. */
    private void storeChecked(Step step, Value array, Value index, Value value) {
        Profile profile = scope.program.source(scope.method).profile;
        Join stored = new Join(builder);
        scope.recordReceiver(step, array);
        if (profile != null && scope.frequency(step) > 0 && profile.hasOneReceiver(step.index())) {
            int usual = profile.receiverType(step.index(), 0);
            GuestClass type = machine.classes().ofType(usual);
            Join unusual = new Join(builder);
            Value typeIndex = builder.help('I', Checks.class, "typeIndex", array);
            unusual.arriveFrom(builder.branch(Opcode.IF_ICMPNE, typeIndex, Value.of(usual)));
            if (!isStorable(value, type)) {
                Value fits = builder.help(
                        'I',
                        Checks.class,
                        "fits",
                        value,
                        Value.of(type.component().test()));
                unusual.arriveFrom(builder.branch(Opcode.IFEQ, fits));
            }
            stored.arrive(access(Op.Role.PLAIN, Elements.class, REFERENCE, array, index, value));
            unusual.enter();
        }
        stored.arrive(builder.help(
                'V', Elements.class, "putAnyRef", array, index, value, Value.of(new StoreCheck(machine.classes()))));
        stored.enter();
    }

    private Value read(Value object, GuestField field) {
        Value known = scope.creations.finalValue(object, field);
        return known.sort != 'V'
                ? known
                : access(
                        Op.Role.READ,
                        Fields.class,
                        field.sort(),
                        object,
                        Value.of(field.placed().offset()));
    }

    /** A final field of an initialised class is a constant; or if it is a reference, its class is. */
    private Value readStatic(GuestField field) {
        if (field.constant() instanceof String text) {
            return object(text);
        }
        Cell cell = machine.statics().field(field);
        boolean isFixed =
                Modifier.isFinal(field.flags()) && machine.initializer().isInitialized(field.owner());
        if (isFixed && field.sort() != REFERENCE) {
            return switch (field.sort()) {
                case 'J' -> Value.of(cell.wide);
                case 'D' -> Value.of(Double.longBitsToDouble(cell.wide));
                case 'F' -> Value.of(Float.intBitsToFloat(cell.narrow));
                default -> Value.of(cell.narrow);
            };
        }
        Value value = builder.add(Op.Role.PURE, field.sort(), cell(Opcode.GETFIELD, field.sort()), Value.of(cell));
        // System's streams are final, and yet can be set.
        if (isFixed && cell.narrow != Heap.NULL && !field.owner().name().equals("java/lang/System")) {
            builder.facts = builder.facts.withClass(value, machine.classOf(cell.narrow));
        }
        return value;
    }

    /** Reads a place in an object or, given a third operand, writes it. */
    private Value access(Op.Role role, Class<?> helpers, char sort, Value... operands) {
        boolean reads = operands.length == 2;
        Helper helper = Helper.of(helpers, (reads ? "get" : "put").concat(reads && sort == 'C' ? "Char" : width(sort)));
        Value result =
                builder.add(role, reads ? sort : 'V', converting(reads, sort, Builder.calling(helper)), operands);
        builder.facts = builder.facts.withNonNull(operands[0]);
        return result;
    }

    private boolean isStorable(Value value, @Nullable GuestClass array) {
        return array == null
                ? value.isKnown()
                : array.component().name().equals(Classes.OBJECT) || builder.facts.fits(value, array.component());
    }

    private Value booleans() {
        return Value.of(machine.classes().load("[Z").test());
    }

    private void fenceIf(boolean ordered, String name) {
        if (ordered) {
            scope.fence(name);
        }
    }

    private static Op.Writer cell(Opcode access, char sort) {
        boolean wide = Descriptors.slots(sort) == 2;
        return converting(
                access == Opcode.GETFIELD,
                sort,
                (out, _) -> out.code.fieldAccess(access, CELL, wide ? "wide" : "narrow", wide ? CD_long : CD_int));
    }

    /** Floating-point values are stored as their bits. */
    private static Op.Writer converting(boolean reads, char sort, Op.Writer access) {
        return (out, roots) -> {
            if (!reads) {
                out.toBits(sort);
            }
            access.write(out, roots);
            if (reads) {
                out.fromBits(sort);
            }
        };
    }

    private static char sort(TypeKind kind) {
        return Descriptors.sort(kind.upperBound().descriptorString().charAt(0));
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
